// sp-audit, unreachable-platform, the preset that turns them on, and advice that does not finish.
#include "rules/incomplete.h"
#include "support/support.h"

#define AUDIT "rules: {'*': off, sp-audit: error}\n"
#define PLATFORMS "extends: classic\nrules: {unreachable-platform: warning}\n"

static const char FOUR_FIVES[] = ".PC.........................................G.\n"
                                 "######.....#####.....#####.....#####.....#####\n";
static const char TEN_WIDE[] = ".PC..................G.\n"
                               "########..........#####\n";

static const Finding *first_finding(const char *level, const char *settings) {
    const Findings *findings = &study_of(level, settings)->check.findings;
    assert_true(findings->count > 0);
    return findings->items;
}

static void the_audit_goes_by_gaps(void **state) {
    assert_string_equal(findings_of(FOUR_FIVES, AUDIT), "sp-audit@2:36");
    assert_contains(first_finding(FOUR_FIVES, AUDIT)->message, "1 dash, which makes 4 since");
    assert_contains(first_finding(FOUR_FIVES, AUDIT)->help, "narrow the gap to 4");
    assert_lacks(findings_of(FOUR_FIVES, ""), "sp-audit");

    assert_string_equal(
        findings_of(FOUR_FIVES, "rules: {'*': off, sp-audit: {severity: error, no_dash: 5}}"), "");
    assert_string_equal(
        findings_of(FOUR_FIVES, "rules: {'*': off, sp-audit: {severity: error, one_dash: 4}}"),
        "sp-audit@2:16 sp-audit@2:26 sp-audit@2:36");
    assert_string_equal(findings_of(TEN_WIDE, AUDIT), "sp-audit@2:8");
    assert_contains(first_finding(TEN_WIDE, AUDIT)->message,
                    "10 tiles wide, and the audit allows 9");
}

static void the_audit_follows_the_kind_of_dash(void **state) {
    assert_string_equal(findings_of(FOUR_FIVES, AUDIT "physics: {dash: none}"), "");
    assert_string_equal(findings_of(FOUR_FIVES, AUDIT "physics: {dash: {pool: none}}"), "");
    assert_string_equal(findings_of(TEN_WIDE, AUDIT "physics: {dash: {pool: none}}"),
                        "sp-audit@2:8");
    assert_string_equal(findings_of(FOUR_FIVES, AUDIT "physics: {dash: {pool: 1, refill: ground}}"),
                        "");
}

static void only_open_platforms_are_reported(void **state) {
    static const char ROOM[] = "################\n"
                               "#..............#\n"
                               "#......##......#\n"
                               "#....##...---..#\n"
                               "#..............#\n"
                               "#..............#\n"
                               "#..............#\n"
                               "#.P..........G.#\n"
                               "################\n"
                               "####....########\n"
                               "################\n";
    assert_string_equal(findings_of(ROOM, PLATFORMS),
                        "unreachable-platform@3:8 unreachable-platform@4:11");
    assert_string_equal(findings_of(ROOM, "extends: classic"), "");

    static const char YARD[] = "............\n"
                               ".#........#.\n"
                               ".#........#.\n"
                               ".#........#.\n"
                               ".#........#.\n"
                               ".#.P....G.#.\n"
                               ".##########.\n";
    assert_string_equal(findings_of(YARD, PLATFORMS), "");
}

static void strict_keeps_the_preset_beside_it(void **state) {
    const Settings *classic = level_of(FOUR_FIVES, "extends: classic")->settings;
    const Settings *strict = level_of(FOUR_FIVES, "extends: [classic, strict]")->settings;
    assert_true(physics_equals(&classic->physics, &strict->physics));
    assert_int_equal(settings_rule(strict, "missing-checkpoint")->severity, SEVERITY_OFF);
    assert_int_equal(settings_rule(strict, "sp-audit")->severity, SEVERITY_ERROR);
    assert_int_equal(settings_rule(strict, "fatal-pickup")->severity, SEVERITY_WARNING);
    assert_int_equal(settings_rule(strict, "unreachable-platform")->severity, SEVERITY_WARNING);
}

static void unfinished_notes_are_a_note(void **state) {
    static const char BROKEN[] = ".P..C.....................G.\n"
                                 "######...................###\n";
    const Finding *note =
        first_finding(BROKEN, "rules: {'*': off, incomplete: error, fatal-pickup: note}");
    assert_string_equal(note->rule->id, "incomplete");
    assert_int_equal(note->severity, SEVERITY_NOTE);

    const Finding *graver =
        first_finding(BROKEN, "rules: {'*': off, incomplete: error, fatal-pickup: warning}");
    assert_int_equal(graver->severity, SEVERITY_ERROR);
}

static void advice_does_not_move_a_graver_finding(void **state) {
    Check *check = &study_of(".P.C.G.\n#######\n", "")->check;
    const Settings *settings = check->level->settings;
    check->rule = settings_rule(settings, "fatal-pickup");
    check_omit(check, (Cell){2, 0}, OMISSION_BUDGET);
    check->rule = settings_rule(settings, "dead-end");
    check_omit(check, (Cell){4, 1}, OMISSION_BUDGET);

    check->rule = settings_rule(settings, "incomplete");
    incomplete_check(check);
    assert_int_equal(check->findings.count, 1);
    assert_int_equal(check->findings.items[0].severity, SEVERITY_WARNING);
    assert_true(cell_equals(check->findings.items[0].cell, (Cell){4, 1}));
}

RUN_TESTS(TEST(the_audit_goes_by_gaps), TEST(the_audit_follows_the_kind_of_dash),
          TEST(only_open_platforms_are_reported), TEST(strict_keeps_the_preset_beside_it),
          TEST(unfinished_notes_are_a_note), TEST(advice_does_not_move_a_graver_finding))
