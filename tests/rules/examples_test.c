// Every rule's own bad level trips it, and its good level does not.
#include "support/support.h"

// The settings that a rule's explanation says its examples are for.
static const char *settings_for(const char *id) {
    if (strcmp(id, "marker-blocked") == 0) return "physics: {hitbox: [12, 20]}";
    if (strcmp(id, "unproven-goal") == 0) return "source: {goal: pickups}";
    if (strcmp(id, "unmodelled-tile") == 0)
        return "legend: {empty: ., solid: '#', spawn: P, checkpoint: C, goal: G, unmodelled: H}";
    return "";
}

static void built_in_rules(void **state) {
    const Catalog catalog = rule_catalog();
    for (int32_t i = 0; i < catalog.count; i++) {
        const RuleInfo *rule = catalog.rules[i];
        assert_contains(findings_of(rule->bad, settings_for(rule->id)),
                        text_format(arena, "%s@", rule->id));
        assert_string_equal(findings_of(rule->good, settings_for(rule->id)), "");
    }
}

RUN_TESTS(TEST(built_in_rules))
