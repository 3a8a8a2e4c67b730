// Reads `rules` (severities and options), `ignore` (findings to silence) and `patterns` (the user's
// own rules).
#include "config/rule_keys.h"

#include "base/utf8.h"

enum { MOST_PATTERNS = 1000 };

static bool read_severity(Reader *reader, const Yaml *node, Severity *severity) {
    int32_t choice = 0;
    if (!reader_choice(reader, node, "severity", SETTINGS_SEVERITY_NAMES, SEVERITY_COUNT, &choice))
        return false;
    *severity = (Severity)choice;
    return true;
}

static void refuse_silencing(Reader *reader, const Yaml *node, const char *id) {
    reader_fail(reader, node,
                "`%s` cannot be lowered or ignored: a level that was never played does not pass",
                id);
}

// Reads an id, perhaps with `*`, that names at least one rule; else NULL.
static const char *read_rule_id(Reader *reader, const Yaml *node, const Settings *settings) {
    const char *id = slice_copy(reader->arena, node->value.text);
    FOR_EACH (const RuleSetting, rule, &settings->rules)
        if (settings_id_names_rule(id, rule->info)) return id;
    const Strings ids = settings_rule_ids(reader->arena, settings);
    reader_unknown(reader, node, "rule", ids.items, ids.count);
    return NULL;
}

static void read_options(Reader *reader, const Yaml *node, RuleSetting *rule) {
    const RuleInfo *info = rule->info;
    const char *keys[1 + MAX_OPTIONS] = {"severity"};
    int32_t key_count = 1;

    for (int32_t i = 0; i < MAX_OPTIONS; i++) {
        const NumberSpec *spec = &info->options[i].spec;
        if (!spec->name) break;
        keys[key_count++] = spec->name;
        reader_number(reader, yaml_get(node, spec->name), spec, &rule->options[i]);
    }

    reader_map(reader, node, text_format(reader->arena, "`%s`", info->id), keys, key_count);
}

// The node is a severity, or a mapping. `named` is false for a rule that a `*` took in.
static void read_rule(Reader *reader, const Yaml *node, bool named, RuleSetting *rule) {
    const RuleInfo *info = rule->info;
    const Yaml *severity_node = node->kind == YAML_SCALAR ? node : yaml_get(node, "severity");

    // `"*": off` passes over a fatal rule; only to lower it by name is a mistake.
    Severity severity = SEVERITY_ERROR;
    if (read_severity(reader, severity_node, &severity) && !info->fatal) rule->severity = severity;
    if (info->fatal && named && severity != SEVERITY_ERROR)
        refuse_silencing(reader, severity_node, info->id);

    if (node->kind != YAML_SCALAR) read_options(reader, node, rule);
}

void rule_keys_read_rules(Reader *reader, const Yaml *node, Settings *settings) {
    if (yaml_is_null(node)) return;
    if (node->kind != YAML_MAP) {
        reader_fail(reader, node, "`rules` must be a mapping such as {tight-hop: off}");
        return;
    }

    for (int32_t i = 0; i < node->items.count; i += 2) {
        const Yaml *key = node->items.items[i];
        const Yaml *value = node->items.items[i + 1];
        const char *id = read_rule_id(reader, key, settings);
        if (!id) continue;

        const int32_t problems_before = reader->problems.count;
        if (yaml_repeated_key(node, id) == key)
            reader_fail(reader, key, "`%s` is given twice in `rules`", id);

        const bool named = !strchr(id, '*');
        FOR_EACH (RuleSetting, rule, &settings->rules) {
            // One mistake under a `*` is reported once, not for every rule that it takes in.
            if (reader->problems.count > problems_before) break;
            if (settings_id_names_rule(id, rule->info)) read_rule(reader, value, named, rule);
        }
    }
}

// A mapping without braces runs on to the next entry, so it is cut short after the rule's id.
static Range ignore_range(const Source *source, const Yaml *entry, const Yaml *id) {
    Range range = entry->range;
    if (range.end > range.start && source->text.bytes[range.end - 1] != '}')
        range.end = id->range.end;

    // An id that is an alias has its place earlier in the file.
    if (range.end < range.start) range.end = range.start;
    return range;
}

// An entry is an id, or {rule: ID, at: CELL}.
static void read_ignore(Reader *reader, const Yaml *entry, bool own, Settings *settings) {
    static const char *const KEYS[] = {"rule", "at"};
    enum { REQUIRED = 1 };

    const Yaml *id = entry;
    if (entry->kind != YAML_SCALAR) {
        if (!reader_map(reader, entry, "an `ignore` entry", KEYS, COUNT_OF(KEYS))) return;
        if (!reader_require_keys(reader, entry, "an `ignore` entry", KEYS, REQUIRED)) return;
        id = yaml_get(entry, "rule");
    }

    Ignore ignore = {.own = own, .range = ignore_range(reader->source, entry, id)};
    ignore.rule = read_rule_id(reader, id, settings);
    ignore.has_cell = reader_cell(reader, yaml_get(entry, "at"), "`at`", CELL_ALONE, &ignore.cell);
    if (!ignore.rule) return;

    const RuleSetting *rule = settings_rule(settings, ignore.rule);
    if (rule && rule->info->fatal)
        refuse_silencing(reader, id, ignore.rule);
    else
        PUSH(reader->arena, &settings->ignores, ignore);
}

void rule_keys_read_ignores(Reader *reader, const Yaml *node, bool own, Settings *settings) {
    const YamlNodes entries = yaml_items(reader->arena, node);
    FOR_EACH (const Yaml *const, entry, &entries)
        read_ignore(reader, *entry, own, settings);
}

static const char *read_prose(Reader *reader, const Yaml *map, const char *key, bool one_line) {
    const char *what = text_format(reader->arena, "`%s`", key);
    Slice text = {0};
    if (!reader_text(reader, yaml_get(map, key), what, &text)) return NULL;
    if (!one_line) return slice_copy(reader->arena, text);

    // A block scalar ends in a line break that its writer does not mean.
    while (text.length > 0 && text.bytes[text.length - 1] == '\n')
        text.length--;
    return utf8_printable(reader->arena, text);
}

static Regexes read_rows(Reader *reader, const Yaml *node) {
    const YamlNodes rows = yaml_items(reader->arena, node);
    if (rows.count == 0) reader_fail(reader, node, "a pattern needs at least one row");

    Regexes regexes = {0};
    FOR_EACH (const Yaml *const, row, &rows) {
        const Slice text = (*row)->value.text;
        const bool ignores_spaces = slice_starts_with(text, "(?x");
        if (slice_contains(text, "\n") && !ignores_spaces) {
            Problem *problem =
                reader_fail(reader, *row, "this pattern holds a line break, and no row does");
            problem->help = "write `rows` as a list, with one pattern for each row";
        }
        PUSH(reader->arena, &regexes, regex_read(reader, *row));
    }
    return regexes;
}

static RuleSetting read_pattern(Reader *reader, const Yaml *node) {
    static const char ID_CHARACTERS[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";

    RuleInfo *info = NEW(reader->arena, RuleInfo);
    info->id = read_prose(reader, node, "id", true);
    info->summary = read_prose(reader, node, "message", true);
    info->explanation = read_prose(reader, node, "help", true);
    info->bad = read_prose(reader, node, "bad", false);
    info->good = read_prose(reader, node, "good", false);

    // A pattern that starts off still needs a severity for when it is turned on.
    RuleSetting rule = {.info = info, .severity = SEVERITY_WARNING};
    read_severity(reader, yaml_get(node, "severity"), &rule.severity);
    info->severity = rule.severity == SEVERITY_OFF ? SEVERITY_WARNING : rule.severity;

    if (info->id && strspn(info->id, ID_CHARACTERS) < strlen(info->id))
        reader_fail(reader, yaml_get(node, "id"),
                    "a pattern's id may hold only letters, digits, `-` and `_`");

    rule.rows = read_rows(reader, yaml_get(node, "rows"));
    return rule;
}

// A pattern may replace one among the first `inherited` rules, but never a built-in rule.
static void add_pattern(Reader *reader, const Yaml *node, RuleSetting rule, int32_t inherited,
                        Settings *settings) {
    const RuleSetting *known = settings_rule(settings, rule.info->id);
    if (!known) {
        if (settings->rules.count < MOST_PATTERNS)
            PUSH(reader->arena, &settings->rules, rule);
        else
            reader_fail(reader, node, "the settings are past the limit of 1,000 rules");
        return;
    }

    const int32_t index = (int32_t)(known - settings->rules.items);
    const bool built_in = known->rows.count == 0;
    if (built_in || index >= inherited)
        reader_fail(reader, yaml_get(node, "id"), "there is a rule `%s` already", rule.info->id);
    else
        settings->rules.items[index] = rule;
}

void rule_keys_read_patterns(Reader *reader, const Yaml *node, Settings *settings) {
    static const char *const KEYS[] = {"id", "message", "rows", "severity", "help", "bad", "good"};
    enum { REQUIRED = 3 };
    const YamlNodes items = yaml_items(reader->arena, node);
    const int32_t inherited = settings->rules.count;

    FOR_EACH (const Yaml *const, item, &items) {
        const int32_t problems_before = reader->problems.count;
        if (!reader_map(reader, *item, "a pattern", KEYS, COUNT_OF(KEYS))) continue;
        if (!reader_require_keys(reader, *item, "a pattern", KEYS, REQUIRED)) continue;

        const RuleSetting rule = read_pattern(reader, *item);
        if (reader->problems.count == problems_before && rule.info->id)
            add_pattern(reader, *item, rule, inherited, settings);
    }
}
