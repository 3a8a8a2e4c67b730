// A selector that selects nothing is judged over the whole project.
#include "support/maps.h"
#include "support/support.h"

static const char FLAT[] = ".P....G.\n"
                           "########\n";

// Only b.tmx has a spike, and it is out of the way.
static void put_project(const char *selectors) {
    put_file(SETTINGS_FILE,
             text_format(arena,
                         "legend:\n"
                         "  solid: {layer: Ground}\n"
                         "  spawn: {name: P}\n"
                         "  goal: {name: G}\n"
                         "  %s\n"
                         "extends: classic\n"
                         "physics: {run_speed: 140, gravity: 2000, jump_speed: 500}\n"
                         "rules: {duplicate-level: off}\n",
                         selectors));
    put_file("ground.tsx", maps_tileset(true));
    put_file("a.tmx", maps_tmx(FLAT));
    put_file("b.tmx", maps_tmx(FLAT));
    assert_int_equal(
        shell("sed -i \"s,</objectgroup>,<object class='Spike' x='112' y='0' width='16' "
              "height='16'><properties><property name='damage' value='2'/>"
              "</properties></object>&,\" b.tmx")
            .status,
        0);
}

static const char *error_of(const char *selectors) {
    put_project(selectors);
    const Result result = shell("hoplint check");
    assert_int_equal(result.status, 2);
    return result.err;
}

static void a_map_without_spikes_passes_alone(void **state) {
    static const char *const RUNS[] = {"", "a.tmx", "--only-levels a.tmx",
                                       "--stdin-filename a.tmx - <a.tmx"};
    put_project("hazard: {class: Spike}");
    for (int i = 0; i < COUNT_OF(RUNS); i++) {
        const Result result = shell("hoplint check %s", RUNS[i]);
        assert_string_equal(result.err, "");
        assert_int_equal(result.status, 0);
    }
}

static void a_misspelt_name_fails_whichever_maps_are_linted(void **state) {
    const char *error = error_of("hazard: {class: Spkie}");
    assert_contains(error, ".hoplint.yaml:5:19: error: 'class: Spkie' selects nothing for `hazard` "
                           "in any of the project's 2 maps; did you mean 'Spike'?");
    assert_contains(error, "the classes are 'Spike'");

    const Result alone = shell("hoplint check a.tmx");
    assert_int_equal(alone.status, 2);
    assert_string_equal(alone.err, error);
}

static void it_lists_what_is_there(void **state) {
    assert_contains(error_of("hazard: {layer: Lava}"), "the layers are 'Ground', 'Things'");
    assert_contains(error_of("hazard: {tile: 7-9}"), "the tiles are '0'");
    assert_contains(error_of("hazard: {property: {hurts: true}}"), "the properties are 'damage'");
    assert_contains(error_of("hazard: {property: {damage: 3}}"), "its values are '2'");
    assert_contains(error_of("hazard: {group: traps}"), "no groups in use");
}

static void only_the_wrong_term_is_blamed(void **state) {
    const char *error = error_of("hazard: {layer: Things, class: [Spike, Saw]}");
    assert_contains(error, "'class: Saw'");
    assert_lacks(error, "'class: Spike'");

    assert_lacks(error_of("hazard: {layer: Things, class: Saw}"), "'layer: Things'");
    assert_contains(error_of("hazard: {layer: Ground, class: Spike}"),
                    "each key matches something");
}

static void a_selector_that_is_outranked_is_a_warning(void **state) {
    put_project("hazard: {name: G}");
    const Result result = shell("hoplint check");
    assert_int_equal(result.status, 0);
    assert_contains(result.err,
                    "warning: other kinds take all that 'name: G' selects for `hazard`");
}

static void a_broken_map_may_have_held_it(void **state) {
    put_project("hazard: {class: Spike}");
    put_file("b.tmx", "<map orientation='orthogonal' width='8'");
    const Result result = shell("hoplint check a.tmx");
    assert_int_equal(result.status, 0);
    assert_contains(result.err, "warning: 'class: Spike' selects nothing for `hazard` in the maps "
                                "that could be read");
}

static void a_map_whose_tileset_is_lost_may_have_held_it(void **state) {
    put_project("hazard: {class: Spike}");
    assert_int_equal(shell("sed -i s/ground.tsx/lost.tsx/ b.tmx").status, 0);
    assert_int_equal(shell("hoplint check a.tmx").status, 0);
}

RUN_TESTS(TEST(a_map_without_spikes_passes_alone),
          TEST(a_misspelt_name_fails_whichever_maps_are_linted), TEST(it_lists_what_is_there),
          TEST(only_the_wrong_term_is_blamed), TEST(a_selector_that_is_outranked_is_a_warning),
          TEST(a_broken_map_may_have_held_it), TEST(a_map_whose_tileset_is_lost_may_have_held_it))
