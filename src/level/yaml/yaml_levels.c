// A document is one level, a list of levels, or a mapping with that list under `levels`. This file
// finds each level and its grid; yaml_rows.c takes the rows out.
#include "level/yaml/yaml_levels.h"

#include "base/json_tree.h"
#include "level/rows/draft.h"
#include "level/rows/row.h"
#include "level/rows/row_grid.h"
#include "level/yaml/yaml_flat_list.h"
#include "level/yaml/yaml_rows.h"

static const char *const GRID_KEYS[] = {"tiles", "grid", "map", "rows", "layout"};

bool yaml_levels_is_usual_key(Slice key) {
    return names_find(key, GRID_KEYS, COUNT_OF(GRID_KEYS)) >= 0;
}

typedef struct {
    Drafter *drafter;
    int64_t weight; // of the grids so far
} Pack;

typedef struct {
    const char *const *items;
    int32_t count;
} GridKeys;

// The keys that a grid is looked for under.
static GridKeys grid_keys(const Settings *settings) {
    if (settings->grid_key) return (GridKeys){.items = &settings->grid_key, .count = 1};
    return (GridKeys){.items = GRID_KEYS, .count = COUNT_OF(GRID_KEYS)};
}

// `rows: 12` and `grid: true` say something of a level, but are not its grid.
static bool may_be_grid(const Yaml *value) {
    if (!value || value->kind == YAML_MAP || yaml_is_null(value)) return false;
    if (value->style != STYLE_PLAIN || value->kind == YAML_LIST) return true;
    if (value->json) return false;

    double number = 0;
    return !slice_to_real(value->value.text, &number) && !yaml_is_word(value, "true") &&
           !yaml_is_word(value, "false");
}

// The key that holds a mapping's grid, or NULL.
static const char *grid_key(const Settings *settings, const Yaml *map) {
    const GridKeys keys = grid_keys(settings);
    for (int32_t i = 0; i < keys.count; i++)
        if (may_be_grid(yaml_get(map, keys.items[i]))) return keys.items[i];
    return NULL;
}

static Range start_of(const Yaml *node) {
    return (Range){.start = node->range.start, .end = node->range.start};
}

static void refuse_repeats(Arena *arena, const Yaml *map, const char *key, Problems *problems) {
    const Yaml *repeated = yaml_repeated_key(map, key);
    if (!repeated) return;

    Problem *problem = source_add_problem(arena, problems, repeated->range,
                                          "`%s` is given twice, and one would be lost", key);
    problem->help = map->json ? "remove one, or list the levels in one array under \"levels\""
                              : "put `---` between levels, or list them under `levels:`";
}

static void refuse_missing_grid(const Drafter *drafter, const Yaml *node, Draft *draft) {
    const GridKeys keys = grid_keys(drafter->settings);
    for (int32_t i = 0; i < keys.count; i++) {
        const Yaml *value = yaml_get(node, keys.items[i]);
        if (!value || !yaml_is_null(value)) continue;
        if (value->json) {
            source_add_problem(drafter->arena, &draft->problems, value->range,
                               "`%s` is null, not a grid", keys.items[i]);
            return;
        }

        Problem *problem = source_add_problem(
            drafter->arena, &draft->problems, value->range,
            "`%s` is empty; YAML reads rows that start with # as comments", keys.items[i]);
        problem->help = "write `|` after the key, and the rows indented under it";
        return;
    }

    Problem *problem = source_add_problem(drafter->arena, &draft->problems, start_of(node),
                                          "this is not a level: it has no grid under %s",
                                          names_list(drafter->arena, keys.items, keys.count));
    problem->help = node->json
                        ? "list the rows under \"tiles\", or name the key in `source: {grid: KEY}`"
                        : "write `tiles: |` and the rows indented under it, or name the key in "
                          "`source: {grid: KEY}`";
}

// Aliases let a small file name one large grid many times. False, with a problem, past the limit.
static bool weigh(Pack *pack, const Yaml *node, const Yaml *grid) {
    const Yaml *own = yaml_get(node, "hoplint");
    const Yaml *encounters = yaml_get(node, "encounters");
    pack->weight += (int64_t)grid->weight;
    if (own) pack->weight += (int64_t)own->weight;
    if (encounters && encounters->kind == YAML_LIST) pack->weight += encounters->items.count;
    if (pack->weight <= 2 * (int64_t)MAX_FILE_BYTES) return true;

    drafter_fail(
        pack->drafter,
        (Problem){.range = start_of(node),
                  .message = "with aliases expanded, the grids are past the limit of 128 MiB"});
    return false;
}

// A width beside a `levels:` list is for the levels that have none.
static void read_rows(const Drafter *drafter, const Yaml *grid, const Yaml *outer, Draft *draft) {
    const char *key = drafter->settings->width_key;
    const Yaml *width = key ? yaml_get(draft->keys, key) : NULL;
    if (key && !width) width = yaml_get(outer, key);
    if (yaml_flat_list_read(drafter, grid, width, draft)) return;

    yaml_rows_read(drafter, grid, draft);
    yaml_flat_list_cut(drafter, width, draft);
}

// `outer` is the document that lists the level, or NULL.
static bool add_level(Pack *pack, const Yaml *node, const Yaml *outer) {
    Drafter *drafter = pack->drafter;
    Arena *arena = drafter->arena;
    Draft draft = {.keys = node};

    const Yaml *name = yaml_get(node, "name");
    if (name && name->kind == YAML_SCALAR && !yaml_is_null(name))
        draft.name = slice_copy(arena, name->value.text);

    const Yaml *own = yaml_get(node, "hoplint");
    const Yaml *pack_settings = yaml_get(outer, "hoplint");
    if (pack_settings) PUSH(arena, &draft.own_settings, pack_settings);
    if (own) PUSH(arena, &draft.own_settings, own);

    // A level may also be nothing but its grid.
    const char *key = grid_key(drafter->settings, node);
    const Yaml *grid = key ? yaml_get(node, key) : node;
    const bool bare_words = !key && node->kind == YAML_SCALAR && node->style == STYLE_PLAIN;
    if (grid->kind == YAML_MAP || bare_words) {
        refuse_missing_grid(drafter, node, &draft);
        return drafter_add(drafter, draft);
    }
    if (!weigh(pack, node, grid)) return false;

    refuse_repeats(arena, node, key ? key : "tiles", &draft.problems);
    refuse_repeats(arena, node, "hoplint", &draft.problems);
    refuse_repeats(arena, node, "encounters", &draft.problems);
    read_rows(drafter, grid, outer, &draft);
    return drafter_add(drafter, draft);
}

// The list of levels that a document holds, or NULL if it is one level itself.
static const Yaml *level_list(const Settings *settings, const Yaml *document) {
    if (document->kind == YAML_LIST) {
        const bool of_mappings =
            document->items.count > 0 && document->items.items[0]->kind == YAML_MAP;
        return of_mappings ? document : NULL;
    }

    const Yaml *levels = yaml_get(document, "levels");
    const bool listed = levels && levels->kind == YAML_LIST && levels->items.count > 0;
    return listed && !grid_key(settings, document) ? levels : NULL;
}

static bool add_document(Pack *pack, const Yaml *document) {
    const Yaml *levels = level_list(pack->drafter->settings, document);
    if (!levels) return yaml_is_null(document) || add_level(pack, document, NULL);

    FOR_EACH (const Yaml *const, level, &levels->items)
        if (!add_level(pack, *level, document)) return false;

    Problems repeats = {0};
    refuse_repeats(pack->drafter->arena, document, "levels", &repeats);
    if (repeats.count > 0) drafter_fail(pack->drafter, repeats.items[0]);
    return true;
}

// A document is whole only if a `---` stands between it and the fault.
static bool is_cut_short(Slice text, const Yaml *document, Problem fault) {
    const Slice before = slice_between(text, 0, fault.range.start);
    const size_t last_byte = document->range.end > 0 ? document->range.end - 1 : 0;
    return slice_find(before, last_byte, slice_of("\n---")) == before.length;
}

static void refuse_syntax(Drafter *drafter, Problem fault) {
    const bool json = text_has_suffix(drafter->source->path, ".json");
    if (!fault.help && !json && strstr(fault.message, "not valid"))
        fault.help = "if this is a row, put quotes around it; under `tiles: |`, indent all the "
                     "rows alike, and write `|2` if the first starts with spaces";
    drafter_fail(drafter, fault);
}

static void add_documents(Drafter *drafter) {
    const Slice text = drafter->source->text;
    YamlNodes documents = {0};
    Problem fault = {0};
    const bool valid = yaml_parse(drafter->arena, drafter->source, (Range){.end = text.length},
                                  &documents, &fault);
    // To JSON a bare CR is a blank like any other.
    const bool json = documents.count > 0 && documents.items[0]->json;
    if (!json && !drafter_check_line_ends(drafter)) return;
    if (!valid && documents.count > 0 && is_cut_short(text, LAST(&documents), fault))
        documents.count--;

    Pack pack = {.drafter = drafter};
    FOR_EACH (const Yaml *const, document, &documents)
        if (!add_document(&pack, *document)) return;

    if (!valid) refuse_syntax(drafter, fault);
    if (drafter->drafts.count == 0)
        drafter_fail(drafter, (Problem){.message = "the file is empty: it has no level"});
}

bool yaml_levels_has_name(const char *path) {
    return text_has_suffix(path, ".yaml") || text_has_suffix(path, ".yml") ||
           text_has_suffix(path, ".json");
}

static Claim claim(const char *path) {
    return yaml_levels_has_name(path) ? CLAIM_IF_IT_LOOKS_SO : CLAIM_NONE;
}

static bool is_key_of_levels(const Settings *settings, Slice key) {
    return yaml_levels_is_usual_key(key) || slice_is(key, "levels") ||
           (settings->grid_key && slice_is(key, settings->grid_key));
}

static bool is_json(const Source *source) {
    const Slice text = row_drop_leading(source->text, " \t\r\n");
    if (!slice_starts_with(text, "{") && !slice_starts_with(text, "[")) return false;

    Arena scratch = {0};
    Problem problem = {0};
    const bool valid =
        json_tree_parse(&scratch, source, source_range(source, text), &problem) != NULL;
    arena_free(&scratch);
    return valid;
}

// Standard input and `.lvl` files have no name to go by. YAML has a grid's key at a line's start.
// In a `.txt` file that could be a header, so only the `|` of a block counts.
static bool takes(const LevelFile *file) {
    if (yaml_levels_has_name(file->source->path) || is_json(file->source)) return true;

    const bool named_text = text_has_suffix(file->source->path, ".txt");
    const bool brace_is_tile = legend_find(file->settings->legend, slice_of("{")) != NOT_A_TILE;
    Slice rest = file->source->text;
    for (Slice line; slice_next_line(&rest, &line);) {
        if (slice_starts_with(line, "{") && !brace_is_tile && !named_text) return true;

        const size_t colon = slice_find(line, 0, slice_of(":"));
        const Slice key = slice_between(line, 0, colon);
        if (colon == line.length || !is_key_of_levels(file->settings, key)) continue;

        const Slice value = slice_trim(slice_from(line, colon + 1));
        if (named_text && !slice_starts_with(value, "|")) continue;

        const bool opens_here = value.length > 0 && strchr("|>[", value.bytes[0]);
        const bool opens_below =
            value.length == 0 && rest.length > 0 && strchr(" -", rest.bytes[0]);
        if (opens_here || opens_below) return true;
    }
    return false;
}

static FileContents split(Arena *arena, const LevelFile *file) {
    Drafter drafter = drafter_make(arena, file);
    add_documents(&drafter);
    return drafter_finish(&drafter);
}

static SettingsPlace settings_place(const LevelFile *file, const LevelEntry *entry) {
    (void)file;
    return (SettingsPlace){.mapping = entry->keys};
}

static const LevelEditing EDITING = {.settings_place = settings_place};

const LevelReader YAML_LEVELS_READER = {
    .claim = claim,
    .takes = takes,
    .split = split,
    .read_grid = row_grid_read,
    .locator = {.cell_range = row_grid_cell_range, .cell_at = row_grid_cell_at},
    .editing = &EDITING,
};
