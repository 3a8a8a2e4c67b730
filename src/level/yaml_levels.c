#include "level/yaml_levels.h"

#include "level/yaml_rows.h"

static const char *const GRID_KEYS[] = {"tiles", "grid", "map", "rows", "layout"};

bool is_usual_grid_key(Slice key) {
    return names_find(key, GRID_KEYS, COUNT_OF(GRID_KEYS)) >= 0;
}

typedef struct {
    Splitter *splitter;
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

static void refuse_missing_grid(const Splitter *splitter, const Yaml *node, Draft *draft) {
    const char *wanted = splitter->settings->grid_key;
    for (int32_t i = 0; i < (wanted ? 1 : COUNT_OF(GRID_KEYS)); i++) {
        const char *key = wanted ? wanted : GRID_KEYS[i];
        const Yaml *value = yaml_get(node, key);
        if (!value || !yaml_is_null(value)) continue;
        source_add_problem(splitter->arena, &draft->problems, value->range,
                           "`%s` is empty; YAML reads rows that start with # as comments", key)
            ->help = "write `|` after the key, and the rows indented under it";
        return;
    }
    const char *keys =
        wanted ? wanted : names_list(splitter->arena, GRID_KEYS, COUNT_OF(GRID_KEYS));
    source_add_problem(splitter->arena, &draft->problems,
                       (Range){node->range.start, node->range.start},
                       "this is not a level: it has no grid under %s", keys)
        ->help =
        "write `tiles: |` and the rows indented under it, or name the key in `source: {grid: KEY}`";
}

// `pack_settings` are those beside a `levels:` list, or NULL.
static bool add_level(Pack *pack, const Yaml *node, const Yaml *pack_settings) {
    Splitter *splitter = pack->splitter;
    Arena *arena = splitter->arena;
    const char *key = grid_key(splitter->settings, node);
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
        refuse_missing_grid(splitter, node, &draft);
        return splitter_add(splitter, draft);
    }
    pack->weight += (int64_t)grid->weight + (own ? own->weight : 0) +
                    (encounters && encounters->kind == YAML_LIST ? encounters->items.count : 0);
    if (pack->weight > 2 * (int64_t)MAX_FILE_BYTES) {
        splitter_fail(splitter,
                      (Problem){{node->range.start, node->range.start},
                                "with aliases expanded, the grids are past the limit of 128 MiB",
                                NULL});
        return false;
    }
    const char *const keys[] = {key ? key : "tiles", "hoplint", "encounters"};
    for (int32_t i = 0; i < COUNT_OF(keys); i++)
        refuse_repeats(arena, node, keys[i], &draft.problems);
    read_yaml_rows(splitter, grid, &draft);
    return splitter_add(splitter, draft);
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
    const Yaml *levels = level_list(pack->splitter->settings, document);
    if (!levels) return yaml_is_null(document) || add_level(pack, document, NULL);
    FOR_EACH (const Yaml *const, level, &levels->items)
        if (!add_level(pack, *level, yaml_get(document, "hoplint"))) return false;
    Problems repeats = {0};
    refuse_repeats(pack->splitter->arena, document, "levels", &repeats);
    if (repeats.count > 0) splitter_fail(pack->splitter, repeats.items[0]);
    return true;
}

void split_yaml(Splitter *splitter) {
    Pack pack = {splitter, 0};
    YamlNodes documents = {0};
    Problem problem = {0};
    const bool valid = yaml_parse(splitter->arena, splitter->source,
                                  (Range){0, splitter->source->text.length}, &documents, &problem);
    // The last document may have been cut short by the fault.
    if (!valid && documents.count > 0 &&
        slice_find(slice_between(splitter->source->text, 0, problem.range.start),
                   LAST(&documents)->range.end - (LAST(&documents)->range.end > 0),
                   slice_of("\n---")) == problem.range.start)
        documents.count--;
    FOR_EACH (const Yaml *const, document, &documents)
        if (!add_document(&pack, *document)) return;
    if (!valid && !problem.help && strstr(problem.message, "not valid") &&
        !text_has_suffix(splitter->source->path, ".json"))
        problem.help = "if this is a row, put quotes around it; under `tiles: |`, indent all the "
                       "rows alike, and write `|2` if the first starts with spaces";
    if (!valid) splitter_fail(splitter, problem);
    if (splitter->drafts.count == 0)
        splitter_fail(splitter, (Problem){{0, 0}, "the file is empty: it has no level", NULL});
}
