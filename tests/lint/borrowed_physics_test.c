#include "support/support.h"

#define WARNING "the physics are not the game's"

static Result check_with(const char *settings) {
    put_file("a.txt", ".P..C...G.\n##########\n");
    put_file("b.txt", ".P..C..G..\n##########\n");
    put_file(SETTINGS_FILE, settings);
    return shell("hoplint check --fail-on note");
}

static void it_is_said_once_and_fails_nothing(void **state) {
    const Result result = check_with("extends: classic\nphysics: {tile: 16}");
    assert_int_equal(result.status, 0);
    assert_string_equal(result.out, "Checked 2 levels: no findings.\n");
    assert_string_equal(
        result.err, ".hoplint.yaml: warning: " WARNING " yet, so the verdicts may not hold in it\n"
                    "  = under `physics`, set `run_speed`, `gravity` and `jump_speed`\n");
    assert_contains(shell("hoplint check --format sarif").out, WARNING);
}

static void it_names_what_is_left(void **state) {
    assert_contains(check_with("extends: classic\nphysics: {run_speed: 99, jump_speed: 400}").err,
                    "set `gravity`\n");
}

static void the_games_numbers_end_it_wherever_they_are(void **state) {
    put_file("game.yaml", "physics: {run_speed: 140, gravity: 2080, jump_speed: 500}");
    assert_string_equal(check_with("extends: [classic, game.yaml]").err, "");
    assert_string_equal(check_with("extends: [game.yaml, classic]").err, "");
    assert_string_equal(
        check_with("extends: classic\noverrides: {level: 1, extends: game.yaml}").err, "");
    assert_contains(
        check_with("extends: classic\noverrides: {files: a.txt, extends: game.yaml}").err, WARNING);
}

static void skyline_run_has_its_own_physics(void **state) {
    assert_string_equal(check_with("").err, "");
    assert_string_equal(check_with("extends: [skyline, fairness]").err, "");
    assert_lacks(check_with("extends: skyline-district").err, WARNING);
    assert_string_equal(shell("hoplint check --config classic").err, "");
}

static void a_level_that_was_not_played_used_no_physics(void **state) {
    assert_lacks(check_with("extends: classic\nlegend: {solid: '#', empty: .}").err, WARNING);
}

RUN_TESTS(TEST(it_is_said_once_and_fails_nothing), TEST(it_names_what_is_left),
          TEST(the_games_numbers_end_it_wherever_they_are), TEST(skyline_run_has_its_own_physics),
          TEST(a_level_that_was_not_played_used_no_physics))
