// Faults from other games' bug reports, and shapes that checkers get wrong.
#include "support/support.h"

static const char *verdict_of(const char *text, const char *yaml) {
    const Study *study = study_of(text, yaml);
    if (study->inputs) assert_true(wins(&study->check.judgement->terrain.world, study->inputs));
    return verdict_name(study->verdict);
}

static const char LOW_JUMP[] = "extends: classic\nphysics: {gravity: 900, jump_speed: 260, "
                               "takeoff_gravity: false, tile: 16, hitbox: 16}";

static void a_jump_of_two_and_a_half_tiles(void **state) {
    int32_t ticks = 0;
    assert_float_equal(envelope_apex(&config_of(LOW_JUMP)->settings.physics, NEVER, &ticks), 39.75,
                       1e-4);
    assert_string_equal(findings_of(".....G\n....##\n....##\n.P..##\n######\n", LOW_JUMP),
                        "unreachable-goal@5:4");
    assert_string_equal(
        verdict_of(
            "#G...#\n##...#\n#....#\n#..#.#\n#....#\n##...#\n#....#\n#..#.#\n#P...#\n######\n",
            LOW_JUMP),
        "completable");
    assert_string_equal(verdict_of("....G.\n......\n......\n.P....\n######\n", LOW_JUMP),
                        "completable");
    assert_string_equal(verdict_of("....G.\n......\n......\n......\n.P....\n######\n", LOW_JUMP),
                        "unreachable-goal");
}

static void a_tall_hitbox_and_a_low_corridor(void **state) {
    const char *corridor = "#########\n...###...\n.P.....G.\n#########\n";
    assert_string_equal(verdict_of(corridor, "extends: classic\nphysics: {hitbox: [12, 20]}"),
                        "unreachable-goal");
    assert_string_equal(verdict_of(corridor, "extends: classic\nphysics: {hitbox: [12, 16]}"),
                        "completable");
}

static void an_air_jump_brings_a_platform_within_reach(void **state) {
    const char *level = ".....G.\n....###\n.......\n.......\n.P.....\n#######\n";
    const char *physics = "extends: classic\nphysics: {tile: 48, hitbox: [32, 44], run_speed: 300, "
                          "gravity: 2160, jump_speed: 720";
    assert_string_equal(verdict_of(level, text_format(arena, "%s}", physics)), "unreachable-goal");
    assert_string_equal(verdict_of(level, text_format(arena, "%s, air_jumps: 1}", physics)),
                        "completable");
}

static void a_wide_hitbox_walks_over_a_narrow_gap(void **state) {
    const Study *study =
        study_of("..P......G..\n#####.######\n", "extends: classic\nphysics: {hitbox: [20, 14]}");
    assert_int_equal(study->verdict, VERDICT_COMPLETABLE);
    assert_int_equal(study->check.judgement->route.hops.count, 0);
}

static void pickups_are_taken_in_an_order_that_works(void **state) {
    const char *yaml = "extends: classic\nsource: {goal: pickups}";
    assert_string_equal(
        verdict_of("*..........P....\n#############..#\n#############..#\n#############..#\n#######"
                   "######..#\n#############*.#\n################\n",
                   yaml),
        "completable");
    assert_string_equal(findings_of(".......###\n.......#*#\n.P..*..###\n##########\n", yaml),
                        "unreachable-goal@2:9");
    assert_string_equal(findings_of(".P..G.\n######\n", yaml), "goal-count@1:1");
}

static void unmodelled_tiles_leave_it_undecided(void **state) {
    const char *yaml =
        "extends: classic\nlegend: {empty: ., solid: '#', spawn: P, goal: G, unmodelled: '~'}";
    assert_string_equal(findings_of(".P..............G.\n###...~........###\n", yaml),
                        "unmodelled-tile@2:7");
    assert_string_equal(findings_of(".P..............G.\n###...........~###\n", yaml),
                        "unreachable-goal@2:3");
    assert_string_equal(verdict_of(".P..............G.\n###............###\n",
                                   "extends: classic\nsource: {unmodelled: true}"),
                        "undecided");
}

static void winding_ways_are_found(void **state) {
    const char *const levels[] = {
        // a fall that must be steered one way and then back
        ("#PC......#\n####...###\n#........#\n#..^^^^^^#\n#..^^^^^^#\n"
         "#........#\n#........#\n#........#\n#^^^^...G#\n##########\n"),
        // an opening one tile high in a wall
        "##########\n#....#...#\n#....#...#\n#......G.#\n#....#####\n#PC..#####\n##########\n",
        // out from under a ledge, and back onto it
        "..G.......\n#####.....\n..........\n.PC.......\n#####.....\n",
        // ledges one tile wide
        ".PC.................G\n###...#....#....#...#\n",
    };
    for (int i = 0; i < COUNT_OF(levels); i++)
        assert_string_equal(verdict_of(levels[i], ""), "completable");
}

static void a_tall_player_touches_the_last_row_while_falling_out(void **state) {
    const char *text = "..-...............................\n"
                       "..................................\n"
                       "..................................\n"
                       "...-..............................\n"
                       "-.................................\n"
                       "..................................\n"
                       ".........-........................\n"
                       "..-...............................\n"
                       ".........-.................#......\n"
                       "...............P..............#...\n"
                       "............#####.................\n"
                       "............#####..............G..\n";
    const Study *study = study_of(text, "physics: {hitbox: [12, 46], max_fall: 100, dash: none}");
    assert_true(wins(&study->check.judgement->terrain.world, "11R 30RJ 400R"));
    assert_true(study->verdict == VERDICT_COMPLETABLE || study->verdict == VERDICT_UNDECIDED);
}

RUN_TESTS(TEST(a_tall_player_touches_the_last_row_while_falling_out),
          TEST(a_jump_of_two_and_a_half_tiles), TEST(a_tall_hitbox_and_a_low_corridor),
          TEST(an_air_jump_brings_a_platform_within_reach),
          TEST(a_wide_hitbox_walks_over_a_narrow_gap),
          TEST(pickups_are_taken_in_an_order_that_works), TEST(unmodelled_tiles_leave_it_undecided),
          TEST(winding_ways_are_found))
