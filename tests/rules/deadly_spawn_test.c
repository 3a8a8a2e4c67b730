// The first second at a spawn or checkpoint, for a player who holds nothing.
#include "support/support.h"

#define CLASSIC "extends: classic\n"
#define ONLY_THIS CLASSIC "rules: {'*': off, deadly-spawn: note}\n"
#define LADDERS "legend: {empty: ., solid: '#', hazard: ^, spawn: P, goal: G, unmodelled: H}\n"

static const char OVER_SPIKES[] = "..P.....\n"
                                  "........\n"
                                  "......G.\n"
                                  "#^^^####\n";

static const Finding *first_finding(const char *level, const char *yaml) {
    const Findings *findings = &study_of(level, yaml)->check.findings;
    assert_true(findings->count > 0);
    return &findings->items[0];
}

static void a_fall_onto_a_hazard(void **state) {
    assert_string_equal(findings_of(OVER_SPIKES, CLASSIC), "deadly-spawn@1:3");

    const Finding *finding = first_finding(OVER_SPIKES, CLASSIC);
    assert_int_equal(finding->severity, SEVERITY_NOTE);
    assert_contains(finding->message, "the spawn and holds nothing dies in 0.18 s");
    assert_int_equal(finding->related.items[0].start.line, 4);
    assert_int_equal(finding->related.items[0].start.column, 3);
}

static void a_fall_out_of_the_level(void **state) {
    const char *level = ".P..C..G.\n"
                        "###...###\n";
    assert_string_equal(findings_of(level, ONLY_THIS), "deadly-spawn@1:5");
    assert_contains(first_finding(level, ONLY_THIS)->message, "falls out of the level");
    assert_string_equal(findings_of(level, ONLY_THIS "physics: {edges: {bottom: wall}}"), "");
}

static void a_wide_hitbox_beside_a_hazard(void **state) {
    const char *level = ".^P....G.\n"
                        "#########\n";
    assert_string_equal(findings_of(level, ONLY_THIS), "");
    assert_contains(first_finding(level, ONLY_THIS "physics: {hitbox: [20, 14]}")->help,
                    "away from the hazard");
}

// The spikes are 32 pixels down.
static void the_limit_is_a_second_at_any_tick_rate(void **state) {
    for (int rate = 30; rate <= 240; rate *= 2) {
        const char *physics = text_format(arena, ONLY_THIS "physics: {tick_rate: %d, ", rate);
        assert_string_equal(
            findings_of(OVER_SPIKES, text_format(arena, "%smax_fall: 34}", physics)),
            "deadly-spawn@1:3");
        assert_string_equal(
            findings_of(OVER_SPIKES, text_format(arena, "%smax_fall: 31}", physics)), "");
    }
}

static void a_fall_that_ends_well(void **state) {
    assert_string_equal(findings_of("P.G\n...\n-##\n^##\n", ONLY_THIS), "");
    assert_string_equal(findings_of("P..\nG..\n...\n^##\n", ONLY_THIS), "");
    assert_string_equal(findings_of("P..\n*..\n...\n^##\n", ONLY_THIS "source: {goal: pickups}"),
                        "");
}

static void unmodelled_tiles_may_catch_the_player(void **state) {
    assert_string_equal(findings_of("P....G\n......\n..H...\n^#####\n", ONLY_THIS LADDERS), "");
    assert_string_equal(findings_of("P....G\n......\n...H..\n^#####\n", ONLY_THIS LADDERS),
                        "deadly-spawn@1:1");
    assert_string_equal(findings_of(OVER_SPIKES, ONLY_THIS "source: {unmodelled: true}"), "");
}

static void other_rules_and_the_verdict_make_no_difference(void **state) {
    const char *level = "#P#.G\n"
                        "#^###\n";
    assert_string_equal(findings_of(level, ONLY_THIS), "deadly-spawn@1:2");
    assert_contains(findings_of(level, ""), "deadly-spawn@1:2");
    assert_contains(findings_of(level, ""), "marker-support@1:2");
}

RUN_TESTS(TEST(a_fall_onto_a_hazard), TEST(a_fall_out_of_the_level),
          TEST(a_wide_hitbox_beside_a_hazard), TEST(the_limit_is_a_second_at_any_tick_rate),
          TEST(a_fall_that_ends_well), TEST(unmodelled_tiles_may_catch_the_player),
          TEST(other_rules_and_the_verdict_make_no_difference))
