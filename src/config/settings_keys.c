// Checks which keys a mapping may have where it stands, and hands each to its reader. The small
// sections, `pacing` and `route`, are read here.
#include "config/settings_keys.h"

#include "config/legend_keys.h"
#include "config/physics_keys.h"
#include "config/rule_keys.h"
#include "config/source_section.h"

enum { MOST_WEIGHT = 1 << 20 };

static void read_count(Reader *reader, const Yaml *map, const char *key, int32_t *count) {
    const NumberSpec spec = {.name = key, .type = NUMBER_WHOLE, .high = 1e9};
    double value = 0;
    if (reader_number(reader, yaml_get(map, key), &spec, &value)) *count = (int32_t)value;
}

static void read_pacing(Reader *reader, const Yaml *node, Settings *settings) {
    static const char *const KEYS[] = {"min_gap", "rest_every"};
    reader_map(reader, node, "`pacing`", KEYS, COUNT_OF(KEYS));

    read_count(reader, node, "min_gap", &settings->min_gap);
    read_count(reader, node, "rest_every", &settings->rest_every);
}

static void read_route(Reader *reader, const Yaml *node, Settings *settings) {
    static const char *const KEYS[] = {"via"};
    enum { MOST_CELLS = 256 };
    reader_map(reader, node, "`route`", KEYS, COUNT_OF(KEYS));
    const Yaml *via = yaml_get(node, "via");
    if (!via) return;

    settings->via = (Cells){0};
    const YamlNodes items = reader_says_none(via) ? (YamlNodes){0} : yaml_items(reader->arena, via);
    if (items.count > MOST_CELLS) {
        reader_fail(reader, via, "`via` is past the limit of %d cells", MOST_CELLS);
        return;
    }

    FOR_EACH (const Yaml *const, item, &items) {
        Cell cell = {0};
        if (reader_cell(reader, *item, "an item of `via`", CELL_ALONE, &cell))
            PUSH(reader->arena, &settings->via, cell);
    }
}

// A key of `physics` that has lost its indent, or NULL.
static const Yaml *stray_physics_key(const Yaml *map) {
    for (int32_t i = 0; map->kind == YAML_MAP && i < map->items.count; i += 2)
        if (physics_keys_include(map->items.items[i]->value.text)) return map->items.items[i];
    return NULL;
}

static bool check_level_keys(Reader *reader, const Yaml *map) {
    static const char *const KEYS[] = {"pacing", "route", "rules", "ignore"};

    const Yaml *physics = yaml_get(map, "physics");
    if (physics) {
        Problem *problem = reader_fail(reader, physics, "a level cannot set its own `physics`");
        problem->help = "set it for this file under `overrides` in .hoplint.yaml";
        return false;
    }
    return reader_map(reader, map, "a level's own settings", KEYS, COUNT_OF(KEYS));
}

// Reports keys that do not belong in this scope. False if the values are not worth reading.
static bool check_keys(Reader *reader, const Yaml *map, Scope scope) {
    static const char *const FILE_KEYS[] = {"extends", "include", "exclude",  "physics",
                                            "legend",  "source",  "patterns", "pacing",
                                            "route",   "rules",   "ignore",   "overrides"};
    static const char *const OVERRIDE_KEYS[] = {"files",  "level",  "extends",  "physics",
                                                "legend", "source", "patterns", "pacing",
                                                "route",  "rules",  "ignore"};

    if (map->weight > MOST_WEIGHT) {
        reader_fail(reader, map,
                    "the settings are past the limit of 1 MiB, with their aliases expanded");
        return false;
    }
    if (scope == SCOPE_LEVEL) return check_level_keys(reader, map);

    const Yaml *stray = stray_physics_key(map);
    if (stray) {
        reader_fail(reader, stray, "`%s` belongs under `physics`",
                    slice_copy(reader->arena, stray->value.text));
        return false;
    }

    if (scope == SCOPE_FILE)
        return reader_map(reader, map, "the settings", FILE_KEYS, COUNT_OF(FILE_KEYS));
    return reader_map(reader, map, "an override", OVERRIDE_KEYS, COUNT_OF(OVERRIDE_KEYS));
}

// The keys that a level cannot set for itself.
static void apply_game(Reader *reader, const Yaml *map, Settings *settings) {
    const Yaml *physics = yaml_get(map, "physics");
    const Yaml *legend = yaml_get(map, "legend");
    const Yaml *source = yaml_get(map, "source");
    const Yaml *patterns = yaml_get(map, "patterns");
    const Yaml *include = yaml_get(map, "include");
    const Yaml *exclude = yaml_get(map, "exclude");

    if (physics) physics_keys_read(reader, physics, &settings->physics, &settings->jump);
    if (legend) settings->legend = legend_keys_read(reader, legend);
    if (source) source_section_read(reader, source, settings);
    if (patterns) rule_keys_read_patterns(reader, patterns, settings);
    if (include) settings->include = reader_globs(reader, include);
    if (exclude) settings->exclude = reader_globs(reader, exclude);
}

void settings_keys_apply(Reader *reader, const Yaml *map, Scope scope, Settings *settings) {
    if (!check_keys(reader, map, scope)) return;

    // This comes first, since `rules` and `ignore` may name the patterns that it adds.
    if (scope != SCOPE_LEVEL) apply_game(reader, map, settings);

    const Yaml *pacing = yaml_get(map, "pacing");
    const Yaml *route = yaml_get(map, "route");
    const Yaml *rules = yaml_get(map, "rules");
    const Yaml *ignore = yaml_get(map, "ignore");
    if (pacing) read_pacing(reader, pacing, settings);
    if (route) read_route(reader, route, settings);
    if (rules) rule_keys_read_rules(reader, rules, settings);
    if (ignore) rule_keys_read_ignores(reader, ignore, scope == SCOPE_LEVEL, settings);
}
