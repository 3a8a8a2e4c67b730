// Every rule's own bad level trips it, and its good level does not.
#include "support/support.h"

// The settings that a rule's explanation says its examples are for.
static const char *settings_for(const RuleInfo *rule) {
    const char *id = rule->id;
    if (strcmp(id, "marker-blocked") == 0) return "physics: {hitbox: [12, 20]}";
    if (strcmp(id, "unproven-goal") == 0) return "source: {goal: pickups}";
    if (strcmp(id, "unmodelled-tile") == 0)
        return "legend: {empty: ., solid: '#', spawn: P, checkpoint: C, goal: G, unmodelled: H}";
    if (strcmp(id, "portal-exit") == 0)
        return "legend: {empty: ., solid: '#', spawn: P, checkpoint: C, goal: G, "
               "portals: [{from: '1', to: '2'}]}\nrules: {incomplete: off}";
    if (strcmp(id, "assumed-collision") == 0)
        return "extends: classic\n"
               "legend: {solid: {collision: solid}, spawn: {name: Start}, goal: {name: Exit}}";
    const char *example = strstr(rule->explanation, "The examples are for `{");
    if (!rule->starts_off) return "";
    if (!example) return text_format(arena, "rules: {%s: error}", id);
    example = strchr(example, '{') + 1;
    return text_format(arena, "rules: {%s: {severity: error, %.*s}", id, (int)strcspn(example, "`"),
                       example);
}

static void built_in_rules(void **state) {
    const Catalog catalog = rules_catalog();
    for (int32_t i = 0; i < catalog.count; i++) {
        const RuleInfo *rule = catalog.rules[i];
        if (rule == &RULE_DUPLICATE_LEVEL.info) continue; // it takes a whole run: see layout_test.c
        if (rule == &RULE_APPROXIMATE_SHAPE.info) continue; // it takes a map: see shapes_test.c
        if (rule == &RULE_PHYSICS_MISMATCH.info) continue; // it takes a game: see game/check_test.c
        assert_contains(findings_of(rule->bad, settings_for(rule)),
                        text_format(arena, "%s@", rule->id));
        assert_string_equal(findings_of(rule->good, settings_for(rule)), "");
    }
}

RUN_TESTS(TEST(built_in_rules))
