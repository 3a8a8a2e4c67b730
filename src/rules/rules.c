#include "rules/rules.h"

#define RULE_INFO(name) &RULE_##name.info,
static const RuleInfo *const INFOS[] = {EACH_RULE(RULE_INFO)};

Catalog rule_catalog(void) {
    return (Catalog){INFOS, COUNT_OF(INFOS)};
}

const Rule *rule_of(const RuleSetting *setting) {
    // A Rule starts with its RuleInfo.
    return setting->rows.count > 0 ? &PATTERN_RULE : (const Rule *)(const void *)setting->info;
}
