#include "config/settings.h"

#include <fnmatch.h>

#include "config/physics_keys.h"
#include "config/rule_keys.h"

const char *const SEVERITY_NAMES[SEVERITY_COUNT] = {"off", "note", "warning", "error"};

enum { MOST_WEIGHT = 1 << 20 };

RuleSetting settings_rule_at_default(const RuleInfo *info) {
    RuleSetting rule = {.info = info, .severity = info->starts_off ? SEVERITY_OFF : info->severity};
    for (int32_t option = 0; option < MAX_OPTIONS; option++)
        rule.options[option] = info->options[option].initial;
    return rule;
}

Settings settings_initial(Arena *arena, Catalog catalog) {
    Settings settings = {0};
    for (int32_t i = 0; i < catalog.count; i++)
        PUSH(arena, &settings.rules, settings_rule_at_default(catalog.rules[i]));
    return settings;
}

Settings settings_copy(Arena *arena, const Settings *settings) {
    Settings copy = *settings;
    const size_t size = (size_t)copy.rules.count * sizeof(RuleSetting);
    copy.rules.items = arena_grow(arena, copy.rules.items, size, size);
    // With no room to spare, a push moves the items instead of writing in the original's.
    copy.rules.capacity = copy.rules.count;
    copy.ignores.capacity = copy.ignores.count;
    return copy;
}

bool settings_id_names_rule(const char *pattern, const RuleInfo *rule) {
    return strchr(pattern, '*') ? fnmatch(pattern, rule->id, 0) == 0
                                : strcmp(pattern, rule->id) == 0;
}

const RuleSetting *settings_rule(const Settings *settings, const char *id) {
    FOR_EACH (const RuleSetting, rule, &settings->rules)
        if (strcmp(rule->info->id, id) == 0) return rule;
    return NULL;
}

Strings settings_rule_ids(Arena *arena, const Settings *settings) {
    Strings ids = {0};
    FOR_EACH (const RuleSetting, rule, &settings->rules)
        PUSH(arena, &ids, rule->info->id);
    return ids;
}

Globs settings_read_globs(Reader *reader, const Yaml *node) {
    Globs globs = {0};
    const YamlNodes items = yaml_items(reader->arena, node);
    FOR_EACH (const Yaml *const, item, &items) {
        Slice text = {0};
        if (!reader_text(reader, *item, "a glob", &text)) continue;
        const char *fault = glob_fault(text);
        if (fault) reader_fail(reader, *item, "%s", fault);
        PUSH(reader->arena, &globs, glob_make(reader->arena, reader->folder, text));
        LAST(&globs).place = source_failure(reader->source, (Problem){.range = (*item)->range});
    }
    return globs;
}

static void read_pacing(Reader *reader, const Yaml *node, Settings *settings) {
    static const char *const KEYS[] = {"min_gap", "rest_every"};
    int32_t *const fields[] = {&settings->min_gap, &settings->rest_every};
    reader_map(reader, node, "`pacing`", KEYS, COUNT_OF(KEYS));
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++) {
        double value = 0;
        if (reader_number(reader, yaml_get(node, KEYS[i]),
                          &(NumberSpec){.name = KEYS[i], .type = NUMBER_WHOLE, .high = 1e9},
                          &value))
            *fields[i] = (int32_t)value;
    }
}

static void read_placement(Reader *reader, const Yaml *node, bool is_goal, Placement *placement) {
    static const char *const KEY[] = {"key"}, *const WORDS[] = {"none", "pickups"};
    const char *what = is_goal ? "`goal`" : "`spawn`";
    int32_t word = 0;
    Slice key = {0};
    if (!node) return;
    if (node->kind == YAML_SCALAR) {
        if (reader_choice(reader, node,
                          text_format(reader->arena, "%s (a cell, {key: NAME}, or a word)", what),
                          WORDS, 1 + is_goal, &word))
            placement->kind = word ? PLACED_ON_PICKUPS : PLACED_BY_TILE;
    } else if (yaml_get(node, "key")) {
        if (reader_map(reader, node, what, KEY, 1) &&
            reader_text(reader, yaml_get(node, "key"), "`key`", &key))
            *placement = (Placement){.kind = PLACED_BY_KEY, .key = slice_copy(reader->arena, key)};
    } else if (reader_cell(reader, node, what, true, &placement->cell)) {
        placement->kind = PLACED_AT_CELL;
    }
}

static void read_embeddings(Reader *reader, const Yaml *node, Settings *settings) {
    static const char *const KEYS[] = {"files", "level", "row"};
    const YamlNodes items = yaml_items(reader->arena, node);
    settings->embeddings.count = settings->embeddings.capacity = 0;
    FOR_EACH (const Yaml *const, item, &items) {
        if (!reader_map(reader, *item, "an `embedded` entry", KEYS, COUNT_OF(KEYS)) ||
            !reader_require_keys(reader, *item, "an `embedded` entry", KEYS, 2))
            continue;
        const Embedding embedding = {settings_read_globs(reader, yaml_get(*item, "files")),
                                     regex_read(reader, yaml_get(*item, "level")),
                                     regex_read(reader, yaml_get(*item, "row"))};
        if (embedding.level) PUSH(reader->arena, &settings->embeddings, embedding);
    }
}

static void read_source(Reader *reader, const Yaml *node, Settings *settings) {
    static const char *const KEYS[] = {"separator", "grid",       "spawn",
                                       "goal",      "unmodelled", "embedded"};
    const Yaml *embedded = yaml_get(node, "embedded");
    Slice text = {0};
    double flag = 0;
    reader_map(reader, node, "`source`", KEYS, COUNT_OF(KEYS));
    if (reader_text(reader, yaml_get(node, "separator"), "`separator`", &text))
        settings->separator = slice_is(text, "none") ? slice_of("") : text;
    if (reader_text(reader, yaml_get(node, "grid"), "`grid`", &text))
        settings->grid_key = slice_copy(reader->arena, text);
    read_placement(reader, yaml_get(node, "spawn"), false, &settings->spawn);
    read_placement(reader, yaml_get(node, "goal"), true, &settings->goal);
    if (reader_number(reader, yaml_get(node, "unmodelled"),
                      &(NumberSpec){.name = "unmodelled", .type = NUMBER_FLAG}, &flag))
        settings->unmodelled = flag != 0;
    if (embedded) read_embeddings(reader, embedded, settings);
}

// A key of `physics` that has lost its indent, or NULL.
static const Yaml *stray_physics_key(const Yaml *map) {
    for (int32_t i = 0; map->kind == YAML_MAP && i < map->items.count; i += 2)
        if (is_physics_key(map->items.items[i]->value.text)) return map->items.items[i];
    return NULL;
}

static bool read_keys(Reader *reader, const Yaml *map, Scope scope) {
    static const char *const FILE_KEYS[] = {"extends", "include", "exclude",  "physics",
                                            "legend",  "source",  "patterns", "pacing",
                                            "rules",   "ignore",  "overrides"};
    static const char *const OVERRIDE_KEYS[] = {"files",  "level",  "extends",  "physics",
                                                "legend", "source", "patterns", "pacing",
                                                "rules",  "ignore"};
    static const char *const LEVEL_KEYS[] = {"pacing", "rules", "ignore"};
    const Yaml *physics = yaml_get(map, "physics"), *stray = stray_physics_key(map);
    if (map->weight > MOST_WEIGHT)
        reader_fail(reader, map,
                    "the settings are past the limit of 1 MiB, with their aliases expanded");
    else if (stray && scope != SCOPE_LEVEL)
        reader_fail(reader, stray, "`%s` belongs under `physics`",
                    slice_copy(reader->arena, stray->value.text));
    else if (scope == SCOPE_FILE)
        return reader_map(reader, map, "the settings", FILE_KEYS, COUNT_OF(FILE_KEYS));
    else if (scope == SCOPE_OVERRIDE)
        return reader_map(reader, map, "an override", OVERRIDE_KEYS, COUNT_OF(OVERRIDE_KEYS));
    else if (physics)
        reader_fail(reader, physics, "a level cannot set its own `physics`")->help =
            "set it for this file under `overrides` in .hoplint.yaml";
    else
        return reader_map(reader, map, "a level's own settings", LEVEL_KEYS, COUNT_OF(LEVEL_KEYS));
    return false;
}

static void apply_game(Reader *reader, const Yaml *map, Settings *settings) {
    const Yaml *physics = yaml_get(map, "physics"), *legend = yaml_get(map, "legend"),
               *source = yaml_get(map, "source");
    const Yaml *patterns = yaml_get(map, "patterns"), *include = yaml_get(map, "include"),
               *exclude = yaml_get(map, "exclude");
    if (physics) read_physics(reader, physics, &settings->physics);
    if (legend) settings->legend = legend_read(reader, legend);
    if (source) read_source(reader, source, settings);
    if (patterns) read_patterns(reader, patterns, settings);
    if (include) settings->include = settings_read_globs(reader, include);
    if (exclude) settings->exclude = settings_read_globs(reader, exclude);
}

void settings_apply(Reader *reader, const Yaml *map, Scope scope, Settings *settings) {
    if (!read_keys(reader, map, scope)) return;
    if (scope != SCOPE_LEVEL) apply_game(reader, map, settings);
    const Yaml *pacing = yaml_get(map, "pacing"), *rules = yaml_get(map, "rules"),
               *ignore = yaml_get(map, "ignore");
    if (pacing) read_pacing(reader, pacing, settings);
    if (rules) read_rules(reader, rules, settings);
    if (ignore) read_ignores(reader, ignore, scope == SCOPE_LEVEL, settings);
}
