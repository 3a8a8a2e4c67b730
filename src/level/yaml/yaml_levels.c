#include "level/yaml/yaml_levels.h"

#include "level/rows/draft.h"
#include "level/rows/row_grid.h"
#include "level/yaml/yaml_rows.h"

static const char *const GRID_KEYS[] = {"tiles", "grid", "map", "rows", "layout"};

bool yaml_levels_is_usual_key(Slice key) {
    return names_find(key, GRID_KEYS, COUNT_OF(GRID_KEYS)) >= 0;
}

typedef struct {
    Drafter *drafter;
    int64_t weight; // of the grids so far
} Pack;

static const char *grid_key(const Settings *settings, const Yaml *map) {
    const char *const *keys = settings->grid_key ? &settings->grid_key : GRID_KEYS;
    for (int32_t i = 0; i < (settings->grid_key ? 1 : COUNT_OF(GRID_KEYS)); i++) {
        const Yaml *value = yaml_get(map, keys[i]);
        double number = 0;
        if (!value || value->kind == YAML_MAP || yaml_is_null(value)) continue;
        const bool other_type = value->style == STYLE_PLAIN &&
                                (slice_to_real(value->value.text, &number) ||
                                 yaml_is_word(value, "true") || yaml_is_word(value, "false"));
        if (!other_type) return keys[i];
    }
    return NULL;
}

static void refuse_repeats(Arena *arena, const Yaml *map, const char *key, Problems *problems) {
    const Yaml *repeated = yaml_repeated_key(map, key);
    if (repeated)
        source_add_problem(arena, problems, repeated->range,
                           "`%s` is given twice, and one would be lost", key)
            ->help = "put `---` between levels, or list them under `levels:`";
}

static void refuse_missing_grid(const Drafter *drafter, const Yaml *node, Draft *draft) {
    const char *wanted = drafter->settings->grid_key;
    for (int32_t i = 0; i < (wanted ? 1 : COUNT_OF(GRID_KEYS)); i++) {
        const char *key = wanted ? wanted : GRID_KEYS[i];
        const Yaml *value = yaml_get(node, key);
        if (!value || !yaml_is_null(value)) continue;
        source_add_problem(drafter->arena, &draft->problems, value->range,
                           "`%s` is empty; YAML reads rows that start with # as comments", key)
            ->help = "write `|` after the key, and the rows indented under it";
        return;
    }
    const char *keys = wanted ? wanted : names_list(drafter->arena, GRID_KEYS, COUNT_OF(GRID_KEYS));
    source_add_problem(drafter->arena, &draft->problems,
                       (Range){node->range.start, node->range.start},
                       "this is not a level: it has no grid under %s", keys)
        ->help =
        "write `tiles: |` and the rows indented under it, or name the key in `source: {grid: KEY}`";
}

// `pack_settings` are those beside a `levels:` list, or NULL.
static bool add_level(Pack *pack, const Yaml *node, const Yaml *pack_settings) {
    Drafter *drafter = pack->drafter;
    Arena *arena = drafter->arena;
    const char *key = grid_key(drafter->settings, node);
    const Yaml *name = yaml_get(node, "name"), *own = yaml_get(node, "hoplint"),
               *encounters = yaml_get(node, "encounters");
    const Yaml *grid = key ? yaml_get(node, key) : node;
    Draft draft = {.keys = node};
    if (name && name->kind == YAML_SCALAR && !yaml_is_null(name))
        draft.name = slice_copy(arena, name->value.text);
    if (pack_settings) PUSH(arena, &draft.own_settings, pack_settings);
    if (own) PUSH(arena, &draft.own_settings, own);
    if (grid->kind == YAML_MAP ||
        (grid == node && node->kind == YAML_SCALAR && node->style == STYLE_PLAIN)) {
        refuse_missing_grid(drafter, node, &draft);
        return drafter_add(drafter, draft);
    }
    pack->weight += (int64_t)grid->weight + (own ? own->weight : 0) +
                    (encounters && encounters->kind == YAML_LIST ? encounters->items.count : 0);
    if (pack->weight > 2 * (int64_t)MAX_FILE_BYTES) {
        drafter_fail(drafter,
                     (Problem){{node->range.start, node->range.start},
                               "with aliases expanded, the grids are past the limit of 128 MiB",
                               NULL});
        return false;
    }
    const char *const keys[] = {key ? key : "tiles", "hoplint", "encounters"};
    for (int32_t i = 0; i < COUNT_OF(keys); i++)
        refuse_repeats(arena, node, keys[i], &draft.problems);
    yaml_rows_read(drafter, grid, &draft);
    return drafter_add(drafter, draft);
}

// The list of levels that a document holds, or NULL if it is one level itself.
static const Yaml *level_list(const Settings *settings, const Yaml *document) {
    if (document->kind == YAML_LIST)
        return document->items.count > 0 && document->items.items[0]->kind == YAML_MAP ? document
                                                                                       : NULL;
    const Yaml *levels = yaml_get(document, "levels");
    return levels && levels->kind == YAML_LIST && levels->items.count > 0 &&
                   !grid_key(settings, document)
               ? levels
               : NULL;
}

static bool add_document(Pack *pack, const Yaml *document) {
    const Yaml *levels = level_list(pack->drafter->settings, document);
    if (!levels) return yaml_is_null(document) || add_level(pack, document, NULL);
    FOR_EACH (const Yaml *const, level, &levels->items)
        if (!add_level(pack, *level, yaml_get(document, "hoplint"))) return false;
    Problems repeats = {0};
    refuse_repeats(pack->drafter->arena, document, "levels", &repeats);
    if (repeats.count > 0) drafter_fail(pack->drafter, repeats.items[0]);
    return true;
}

static void add_documents(Drafter *drafter) {
    Pack pack = {drafter, 0};
    YamlNodes documents = {0};
    Problem problem = {0};
    const bool valid = yaml_parse(drafter->arena, drafter->source,
                                  (Range){0, drafter->source->text.length}, &documents, &problem);
    // The last document may have been cut short by the fault.
    if (!valid && documents.count > 0 &&
        slice_find(slice_between(drafter->source->text, 0, problem.range.start),
                   LAST(&documents)->range.end - (LAST(&documents)->range.end > 0),
                   slice_of("\n---")) == problem.range.start)
        documents.count--;
    FOR_EACH (const Yaml *const, document, &documents)
        if (!add_document(&pack, *document)) return;
    if (!valid && !problem.help && strstr(problem.message, "not valid") &&
        !text_has_suffix(drafter->source->path, ".json"))
        problem.help = "if this is a row, put quotes around it; under `tiles: |`, indent all the "
                       "rows alike, and write `|2` if the first starts with spaces";
    if (!valid) drafter_fail(drafter, problem);
    if (drafter->drafts.count == 0)
        drafter_fail(drafter, (Problem){{0, 0}, "the file is empty: it has no level", NULL});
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

// Standard input and `.lvl` files have no name to go by. YAML has a grid's key at a line's start.
// In a `.txt` file that could be a header, so only the `|` of a block counts.
static bool takes(const LevelFile *file) {
    if (yaml_levels_has_name(file->source->path)) return true;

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
    if (drafter_check_line_ends(&drafter)) add_documents(&drafter);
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
