#include "config/rule_keys.h"

#include "base/utf8.h"

enum { MOST_PATTERNS = 1000 };

static bool read_severity(Reader *reader, const Yaml *node, Severity *severity) {
    int32_t choice = 0;
    if (!reader_choice(reader, node, "severity", SEVERITY_NAMES, SEVERITY_COUNT, &choice))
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

static void read_rule(Reader *reader, const Yaml *node, bool named, RuleSetting *rule) {
    const RuleInfo *info = rule->info;
    const Yaml *level = node->kind == YAML_SCALAR ? node : yaml_get(node, "severity");
    Severity severity = SEVERITY_ERROR;
    if (read_severity(reader, level, &severity) && !info->fatal) rule->severity = severity;
    if (info->fatal && named && severity != SEVERITY_ERROR)
        refuse_silencing(reader, level, info->id);
    if (node->kind == YAML_SCALAR) return;
    const char *names[1 + MAX_OPTIONS] = {"severity"};
    int32_t count = 0;
    for (; count < MAX_OPTIONS && info->options[count].spec.name; count++) {
        const NumberSpec *spec = &info->options[count].spec;
        names[count + 1] = spec->name;
        reader_number(reader, yaml_get(node, spec->name), spec, &rule->options[count]);
    }
    reader_map(reader, node, text_format(reader->arena, "`%s`", info->id), names, count + 1);
}

void read_rules(Reader *reader, const Yaml *node, Settings *settings) {
    if (node->kind != YAML_MAP) {
        if (!yaml_is_null(node))
            reader_fail(reader, node, "`rules` must be a mapping such as {tight-hop: off}");
        return;
    }
    for (int32_t i = 0; i < node->items.count; i += 2) {
        const Yaml *key = node->items.items[i];
        const char *id = read_rule_id(reader, key, settings);
        const int32_t problems = reader->problems.count;
        if (id && yaml_repeated_key(node, id) == key)
            reader_fail(reader, key, "`%s` is given twice in `rules`", id);
        FOR_EACH (RuleSetting, rule, &settings->rules)
            if (id && reader->problems.count == problems && settings_id_names_rule(id, rule->info))
                read_rule(reader, node->items.items[i + 1], !strchr(id, '*'), rule);
    }
}

void read_ignores(Reader *reader, const Yaml *node, bool own, Settings *settings) {
    static const char *const KEYS[] = {"rule", "at"};
    const YamlNodes items = yaml_items(reader->arena, node);
    FOR_EACH (const Yaml *const, item, &items) {
        const bool plain = (*item)->kind == YAML_SCALAR;
        if (!plain && !(reader_map(reader, *item, "an `ignore` entry", KEYS, COUNT_OF(KEYS)) &&
                        reader_require_keys(reader, *item, "an `ignore` entry", KEYS, 1)))
            continue;
        const Yaml *name = plain ? *item : yaml_get(*item, "rule");
        Ignore ignore = {
            .rule = read_rule_id(reader, name, settings), .own = own, .range = (*item)->range};
        if (ignore.range.end > ignore.range.start &&
            reader->source->text.bytes[ignore.range.end - 1] != '}')
            ignore.range.end = name->range.end;
        if (ignore.range.end < ignore.range.start) ignore.range.end = ignore.range.start;
        ignore.has_cell = reader_cell(reader, yaml_get(*item, "at"), "`at`", true, &ignore.cell);
        const RuleSetting *rule = ignore.rule ? settings_rule(settings, ignore.rule) : NULL;
        if (rule && rule->info->fatal)
            refuse_silencing(reader, name, ignore.rule);
        else if (ignore.rule)
            PUSH(reader->arena, &settings->ignores, ignore);
    }
}

static const char *read_prose(Reader *reader, const Yaml *map, const char *key, bool one_line) {
    Slice text = {0};
    if (!reader_text(reader, yaml_get(map, key), text_format(reader->arena, "`%s`", key), &text))
        return NULL;
    while (one_line && text.length > 0 && text.bytes[text.length - 1] == '\n')
        text.length--;
    return one_line ? utf8_printable(reader->arena, text) : slice_copy(reader->arena, text);
}

static RuleSetting read_pattern(Reader *reader, const Yaml *node) {
    RuleInfo *info = NEW(reader->arena, RuleInfo);
    *info = (RuleInfo){
        .id = read_prose(reader, node, "id", true),
        .severity = SEVERITY_WARNING,
        .summary = read_prose(reader, node, "message", true),
        .explanation = read_prose(reader, node, "help", true),
        .bad = read_prose(reader, node, "bad", false),
        .good = read_prose(reader, node, "good", false),
    };
    RuleSetting rule = {.info = info, .severity = SEVERITY_WARNING};
    if (read_severity(reader, yaml_get(node, "severity"), &rule.severity) &&
        rule.severity != SEVERITY_OFF)
        info->severity = rule.severity;
    if (info->id &&
        strspn(info->id, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_") <
            strlen(info->id))
        reader_fail(reader, yaml_get(node, "id"),
                    "a pattern's id may hold only letters, digits, `-` and `_`");
    const YamlNodes rows = yaml_items(reader->arena, yaml_get(node, "rows"));
    if (rows.count == 0)
        reader_fail(reader, yaml_get(node, "rows"), "a pattern needs at least one row");
    FOR_EACH (const Yaml *const, row, &rows) {
        const Slice text = (*row)->value.text;
        if (slice_contains(text, "\n") && !slice_starts_with(text, "(?x"))
            reader_fail(reader, *row, "this pattern holds a line break, and no row does")->help =
                "write `rows` as a list, with one pattern for each row";
        PUSH(reader->arena, &rule.rows, regex_read(reader, *row));
    }
    return rule;
}

void read_patterns(Reader *reader, const Yaml *node, Settings *settings) {
    static const char *const KEYS[] = {"id", "message", "rows", "severity", "help", "bad", "good"};
    enum { REQUIRED = 3 };
    const YamlNodes items = yaml_items(reader->arena, node);
    const int32_t inherited = settings->rules.count;
    FOR_EACH (const Yaml *const, item, &items) {
        const int32_t problems = reader->problems.count;
        if (!reader_map(reader, *item, "a pattern", KEYS, COUNT_OF(KEYS)) ||
            !reader_require_keys(reader, *item, "a pattern", KEYS, REQUIRED))
            continue;
        const RuleSetting rule = read_pattern(reader, *item);
        if (reader->problems.count > problems || !rule.info->id) continue;
        const RuleSetting *known = settings_rule(settings, rule.info->id);
        const int32_t index = known ? (int32_t)(known - settings->rules.items) : NONE;
        if (known && (known->rows.count == 0 || index >= inherited))
            reader_fail(reader, yaml_get(*item, "id"), "there is a rule `%s` already",
                        rule.info->id);
        else if (known)
            settings->rules.items[index] = rule;
        else if (settings->rules.count < MOST_PATTERNS)
            PUSH(reader->arena, &settings->rules, rule);
        else
            reader_fail(reader, *item, "the settings are past the limit of 1,000 rules");
    }
}
