// Builds the catalog from the list in rules.h, and finds the rule behind a setting.
#include "rules/rules.h"

#include <assert.h>
#include <stddef.h>

#define RULE_INFO(name) &RULE_##name.info,
static const RuleInfo *const INFOS[] = {EACH_RULE(RULE_INFO)};

Catalog rules_catalog(void) {
    return (Catalog){.rules = INFOS, .count = COUNT_OF(INFOS)};
}

const Rule *rules_find(const RuleSetting *setting) {
    if (setting->rows.count > 0) return &RULE_PATTERN;

    static_assert(offsetof(Rule, info) == 0, "a built-in RuleInfo has the address of its Rule");
    return (const Rule *)(const void *)setting->info;
}
