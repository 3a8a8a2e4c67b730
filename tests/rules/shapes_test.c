// Maps whose shapes do not follow the tiles, from the file to the findings.
#include "support/maps.h"
#include "support/support.h"

// The jump rises 2.93 tiles. With FEEBLE it does not rise even one cell of a slope.
#define JUMP "jump_speed: 450"
#define FEEBLE "jump_speed: 60"
#define STEP_UP ", step_up: 4"

static const char HILL[] = "..........\n"
                           "......G...\n"
                           "..../###\\.\n"
                           ".P./#####\\\n"
                           "##########\n";

static void put_map(const char *rows, const char *physics) {
    put_file(SETTINGS_FILE, text_format(arena, "%sphysics: {run_speed: 140, gravity: 2000, %s}\n",
                                        MAPS_SETTINGS, physics));
    put_file("ground.tsx", maps_tileset(true));
    put_file("a.tmx", maps_tmx(rows));
}

static Result check(const char *rows, const char *physics) {
    put_map(rows, physics);
    return shell("hoplint check");
}

static void a_way_over_a_slope_passes_with_a_note(void **state) {
    const Result result = check(HILL, JUMP STEP_UP);
    assert_int_equal(result.status, 0);
    assert_contains(result.out,
                    "a.tmx:8:7: note[approximate-shape]: the way through rests on shapes that are "
                    "rounded by up to 1/4 of a tile, first here (layer 'Ground', x 3, y 3)");
    assert_contains(result.out, "{rule: approximate-shape, at: {column: 3, row: 3}}");

    put_file(SETTINGS_FILE,
             text_format(arena, "%signore: {rule: approximate-shape, at: {column: 3, row: 3}}\n",
                         get_file(SETTINGS_FILE)));
    assert_contains(shell("hoplint check").out, "no findings");
}

static void a_slope_off_the_way_gets_no_note(void **state) {
    assert_string_equal(check(".P..G...../#\n############\n", JUMP STEP_UP).out,
                        "Checked 1 level: no findings.\n");
}

static void step_up_walks_a_slope_with_no_jump(void **state) {
    put_map(HILL, FEEBLE STEP_UP);
    assert_int_equal(shell("hoplint replay a.tmx 60R").status, 0);
    assert_contains(shell("hoplint route a.tmx").out, "a.tmx: completable");
}

// The stairs stop the player, but the slope that they stand for may not.
static void without_step_up_a_slope_is_never_called_impossible(void **state) {
    const Result result = check(HILL, FEEBLE);
    assert_int_equal(shell("hoplint replay a.tmx 60R").status, 1);
    assert_contains(result.out, "error[unproven-goal]");
    assert_contains(result.out, "`step_up`");
}

static void half_tiles_are_exact(void **state) {
    static const char STEPS[] = "......G\n"
                                "....._#\n"
                                "..._###\n"
                                "P_#####\n"
                                "#######\n";

    // A jump of 12 px climbs half a tile, and not a whole one.
    assert_string_equal(check(STEPS, "jump_speed: 235").out, "Checked 1 level: no findings.\n");
    assert_contains(check(STEPS, FEEBLE).out, "error[unreachable-goal]");
    assert_contains(check("..G\nP##\n###\n", "jump_speed: 235").out, "error[unreachable-goal]");
}

static void messages_count_in_the_editors_tiles(void **state) {
    const Result result = check(".........G\n"
                                "........__\n"
                                "........##\n"
                                "........##\n"
                                "........##\n"
                                ".P......##\n"
                                "##########\n",
                                JUMP);
    assert_contains(result.out, "this ledge is 4.5 tiles up; the jump rises 2.93");
    assert_contains(result.out, "(layer 'Ground', x 7, y 6)");
    assert_contains(result.out, " 5 | .P......##\n");

    assert_contains(check(".P............G.\n###..........___\n", JUMP).out,
                    "this gap of 10 tiles (layer 'Ground', x 2, y 1)");
}

static void a_gap_beyond_a_slope_is_proved_too_wide(void **state) {
    const Result result = check("......................\n"
                                "..../#..............G.\n"
                                ".P./##..............##\n"
                                "######..............##\n",
                                JUMP STEP_UP);
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "error[unreachable-goal]: no jump crosses this gap of 14 tiles "
                                "(layer 'Ground', x 5, y 1)");
    assert_lacks(result.out, "approximate-shape");
}

static void a_wall_beyond_a_slope_is_proved_too_high(void **state) {
    const Result result = check(".........G\n"
                                "........##\n"
                                "........##\n"
                                "........##\n"
                                "........##\n"
                                "........##\n"
                                "..../#####\n"
                                ".P./######\n"
                                "##########\n",
                                JUMP STEP_UP);
    assert_contains(result.out, "error[unreachable-goal]: this ledge is 5 tiles up; the jump rises "
                                "2.93, and `step_up` adds 0.25");
}

RUN_TESTS(TEST(a_way_over_a_slope_passes_with_a_note), TEST(a_slope_off_the_way_gets_no_note),
          TEST(step_up_walks_a_slope_with_no_jump),
          TEST(without_step_up_a_slope_is_never_called_impossible), TEST(half_tiles_are_exact),
          TEST(messages_count_in_the_editors_tiles), TEST(a_gap_beyond_a_slope_is_proved_too_wide),
          TEST(a_wall_beyond_a_slope_is_proved_too_high))
