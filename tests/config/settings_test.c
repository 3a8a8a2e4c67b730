// How settings are found, merged and overridden.
#include <math.h>

#include "config/finder.h"
#include "support/support.h"

static const char *const FILES[][2] = {
    {"/game/shared/base.yaml", "physics: {run_speed: 100, dash: {pool: 1}}\n"
                               "legend: {solid: X, hazard: '!'}\n"
                               "include: ['maps/*']\nexclude: [old]\nignore: [tight-hop]\n"
                               "patterns: [{id: a, message: base, rows: P}, "
                               "{id: b, message: base, rows: G}]\n"
                               "overrides: [{files: '*.moon', physics: {gravity: 900}}]\n"},
    {"/game/.hoplint.yaml", "extends: shared/base.yaml\nphysics: {dash: {ticks: 5}}\n"
                            "legend: {solid: '='}\nexclude: []\nignore: [hop-budget]\n"
                            "patterns: [{id: b, message: own, rows: C}]\n"
                            "overrides: [{level: 2, pacing: {min_gap: 9}}]\n"},
    {"/game/dlc/.hoplint.yaml", "pacing: {min_gap: 1}"},
    {"/loop/.hoplint.yaml", "extends: a/other.yaml"},
    {"/loop/a/other.yaml", "extends: [classic, ../.hoplint.yaml]"},
};

static bool find_file(void *context, const char *path, Slice *text) {
    for (int32_t i = 0; i < COUNT_OF(FILES); i++) {
        if (strcmp(FILES[i][0], path) != 0) continue;
        *text = slice_of(FILES[i][1]);
        return true;
    }
    return false;
}

static Finder new_finder(const char *forced) {
    return (Finder){arena, rules_catalog(), forced, .unsaved = {find_file, NULL}};
}

static const Settings *settings_of(const char *yaml) {
    const Config *config = config_of(yaml);
    if (config->failures.count > 0) fail_msg("%s", config->failures.items[0].message);
    return &config->settings;
}

static void the_nearest_file_alone_applies(void **state) {
    Finder finder = new_finder(NULL), forced = new_finder("classic");
    assert_ptr_equal(finder_config(&finder, "/game/a/b"), finder_config(&finder, "/game"));
    assert_true(finder_config(&finder, "/game/a")->settings.physics.run_speed == 100);
    assert_true(finder_config(&finder, "/game/dlc/a")->settings.physics.run_speed == 140);
    assert_int_equal(finder_config(&finder, "/game/dlc/a")->settings.min_gap, 1);
    assert_int_equal(finder_config(&forced, "/game")->settings.physics.dash.ticks, 0);
}

static void extends_merges_replaces_or_accumulates(void **state) {
    Finder finder = new_finder(NULL);
    const Config *config = finder_config(&finder, "/game");
    const Settings *settings = &config->settings;
    assert_int_equal(config->failures.count, 0);
    assert_true(settings->physics.dash.speed == 340);
    assert_int_equal(settings->physics.dash.pool, 1);
    assert_int_equal(settings->physics.dash.ticks, 5);
    assert_int_equal(settings->legend->entries.count, 1);
    assert_int_equal(settings->exclude.count, 0);
    assert_true(glob_match_any(&settings->include, "/game/shared/maps/a"));
    assert_int_equal(settings->ignores.count, 2);
    assert_int_equal(config->overrides.count, 2);
    assert_string_equal(settings_rule(settings, "a")->info->summary, "base");
    assert_string_equal(settings_rule(settings, "b")->info->summary, "own");
}

static void a_later_base_wins(void **state) {
    assert_int_equal(settings_of("extends: [skyline, classic]")->physics.coyote_ticks, 0);
    assert_int_equal(settings_of("extends: [classic, skyline]")->physics.coyote_ticks, 4);
    assert_non_null(
        settings_rule(settings_of("extends: [classic, fairness]"), "spike-behind-step"));
}

static void a_circle_is_reported_where_it_closes(void **state) {
    Finder finder = new_finder(NULL);
    const Failures failures = finder_config(&finder, "/loop")->failures;
    assert_int_equal(failures.count, 1);
    assert_contains(failures.items[0].path, "other.yaml");
    assert_int_equal(failures.items[0].start.column, 20);
    assert_contains(failures.items[0].message, "circle");
}

static void overrides_apply_in_order(void **state) {
    const Config *config = config_of("overrides:\n"
                                     "- {files: 'moon/*', pacing: {min_gap: 1}}\n"
                                     "- {files: 'moon/*', level: 2, pacing: {min_gap: 2}}\n"
                                     "- {level: [Boss, '7'], pacing: {min_gap: 3}}\n");
    static const struct {
        LevelId level;
        int32_t min_gap;
    } CASES[] = {
        {{"/game/moon/a", 1, NULL}, 1},   {{"/game/moon/a", 2, NULL}, 2},
        {{"/game/moon/a", 2, "Boss"}, 3}, {{"/game/a", 2, NULL}, 4},
        {{"/game/a", 7, NULL}, 4},        {{"/game/a", 1, "7"}, 3},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(config_resolve(arena, config, CASES[i].level, &(Failures){0})->min_gap,
                         CASES[i].min_gap);
}

static void overrides_that_clash_fail_for_that_level(void **state) {
    const Config *config = config_of("overrides:\n- {level: 1, physics: {dash: none}}\n"
                                     "- {files: a, physics: {dash: {pool: 1}}}\n");
    Failures failures = {0};
    assert_non_null(config_resolve(arena, config, (LevelId){"/game/a", 2, NULL}, &failures));
    assert_null(config_resolve(arena, config, (LevelId){"/game/a", 1, NULL}, &failures));
    assert_int_equal(failures.items[0].start.line, 3);
}

static void rules_take_severities_options_and_stars(void **state) {
    const Settings *settings =
        settings_of("rules: {'*': note, marker-*: off, hop-budget: {max_dashes: 1}}");
    assert_int_equal(settings_rule(settings, "marker-hazard")->severity, SEVERITY_OFF);
    assert_int_equal(settings_rule(settings, "hop-budget")->severity, SEVERITY_NOTE);
    assert_true(settings_rule(settings, "hop-budget")->options[0] == 1);
    assert_int_equal(settings_rule(settings, "syntax")->severity, SEVERITY_ERROR);
}

static void values_are_read_as_people_spell_them(void **state) {
    const Settings *settings =
        settings_of("\ufeffphysics:\r\n  takeoff_gravity: FALSE\r\n  max_fall: None\r\n"
                    "  dash: ~\r\n  run_speed: '1.5e2'\r\n  tile: 20\r\n"
                    "legend: {solid: 12, hazard: none, pickup: null, unmodelled: ~}\r\n");
    assert_false(settings->physics.takeoff_gravity);
    assert_true(isinf(settings->physics.max_fall));
    assert_int_equal(settings->physics.dash.pool, 0);
    assert_true(settings->physics.run_speed == 150 && settings->physics.tile.height == 20);
    assert_int_equal(legend_find(settings->legend, slice_of("2")), TILE_SOLID);
    assert_int_equal(legend_find(settings->legend, slice_of("n")), NOT_A_TILE);
    assert_int_equal(legend_find(settings->legend, slice_of("~")), TILE_UNMODELLED);
}

RUN_TESTS(TEST(the_nearest_file_alone_applies), TEST(extends_merges_replaces_or_accumulates),
          TEST(a_later_base_wins), TEST(a_circle_is_reported_where_it_closes),
          TEST(overrides_apply_in_order), TEST(overrides_that_clash_fail_for_that_level),
          TEST(rules_take_severities_options_and_stars), TEST(values_are_read_as_people_spell_them))
