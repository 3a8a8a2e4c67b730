// Making and copying settings, and looking up their rules.
#include "config/settings.h"

#include "base/wildcard.h"

const char *const SETTINGS_SEVERITY_NAMES[SEVERITY_COUNT] = {"off", "note", "warning", "error"};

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

    // Rules are changed in place, so the copy needs its own.
    UNSHARE(arena, &copy.rules);

    // With no room to spare, a push moves the items instead of writing in the original's.
    copy.ignores.capacity = copy.ignores.count;
    return copy;
}

bool settings_id_names_rule(const char *pattern, const RuleInfo *rule) {
    return strchr(pattern, '*') ? wildcard_matches(pattern, slice_of(rule->id))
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
