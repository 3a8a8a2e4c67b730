// What is blamed for a level that cannot be won, and the words for it.
#include "support/support.h"

#define CLASSIC "extends: classic\n"

static const char *all_words(const char *level, const char *yaml) {
    Buffer words = {.arena = arena};
    FOR_EACH (const Finding, finding, &study_of(level, yaml)->check.findings)
        buffer_printf(&words, "%s: %s\n", finding->message, finding->help);
    return buffer_text(&words);
}

static void the_first_ledge_out_of_reach(void **state) {
    const char *level = "#..........G.#\n"
                        "#.........---#\n"
                        "#............#\n"
                        "#............#\n"
                        "#............#\n"
                        "#............#\n"
                        "#.--.........#\n"
                        "#............#\n"
                        "#............#\n"
                        "#............#\n"
                        "#............#\n"
                        "#.P..........#\n"
                        "##############\n";
    assert_contains(all_words(level, CLASSIC), "6 tiles up");
    assert_lacks(all_words(level, CLASSIC), "11 tiles up");
}

// The second platform is near enough in open air, but the first is in the way.
static void the_nearer_of_two_platforms(void **state) {
    const char *level = ".........#####..............\n"
                        "...............####.........\n"
                        "........................G...\n"
                        ".P.C...................#####\n"
                        "######......................\n";
    assert_contains(all_words(level, ""), "this ledge is 4 tiles up");
}

static void a_wall_that_is_jumped_is_not_blamed(void **state) {
    const char *level = ".......#................\n"
                        ".P.....#..............G.\n"
                        "##########..........####\n";
    assert_contains(all_words(level, CLASSIC), "no jump crosses this gap");
}

static void obstacles_are_named(void **state) {
    static const struct {
        const char *level, *settings, *says;
    } CASES[] = {
        {"#####\n#.P.#\n##-##\n#.G.#\n#####\n", CLASSIC, "the floor below: a one-way floor"},
        {"#####\n#*P.#\n##-##\n#.*.#\n#####\n", CLASSIC "source: {goal: pickups}",
         "a one-way floor"},
        {"......###\n.P....#G#\n#########\n", CLASSIC, "it is in a sealed room"},
        {"###......\n#P#....G.\n#########\n", CLASSIC, "the spawn is in a sealed room"},
        {"#########\n....^....\n.P..^..G.\n#########\n", CLASSIC, "hazards seal the way"},
        {"#########\n....#....\n.P.....G.\n#########\n", CLASSIC "physics: {hitbox: [12, 20]}",
         "an opening is too small"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(all_words(CASES[i].level, CASES[i].settings), CASES[i].says);
}

static void every_overdraft_is_listed(void **state) {
    const char *level = ".PC...................................G.\n"
                        "####..........##..........##..........##\n";
    assert_string_equal(findings_of(level, ""), "sp-exhausted@2:16 sp-exhausted@2:28");
    assert_contains(all_words(level, ""), "3 SP if a checkpoint is added at 2:16");
}

static void a_game_with_no_dash_hears_nothing_of_sp(void **state) {
    put_file(".hoplint.yaml", CLASSIC);
    put_file("easy.txt", ".P....C......G.\n####..##...####\n");
    put_file("wide.txt", ".P....C.........G.\n####..##......####\n");
    put_file("low.txt", "###############\n.P...........G.\n#####....######\n");

    const Result result = shell("hoplint check *.txt; hoplint envelope; for level in *.txt; do "
                                "hoplint route $level; hoplint route --format svg $level; done");
    assert_contains(result.out, "narrow the gap");
    assert_contains(result.out, "Widest gap");
    assert_contains(result.out, "</svg>");
    assert_lacks(result.out, "SP");
    assert_lacks(result.out, " dash");
}

static void a_spawn_over_nothing_is_told_so(void **state) {
    assert_contains(all_words(".P.....G.\n.........\n", CLASSIC),
                    "nothing in reach to land on: put a floor under the spawn");
    assert_lacks(all_words(".P..............G.\n..................\n###...........####\n", CLASSIC),
                 "land on:");
}

static void a_mirrored_level_under_mirrored_rims_gets_the_same_cure(void **state) {
    const char *rightward = all_words("..................\n"
                                      ".P.........^....G.\n"
                                      "######......######\n",
                                      CLASSIC "physics: {dash: none, hazard_inset: [0, 0, 0, 15]}");
    const char *leftward = all_words("..................\n"
                                     ".G....^.........P.\n"
                                     "######......######\n",
                                     CLASSIC "physics: {dash: none, hazard_inset: [0, 15, 0, 0]}");
    assert_contains(rightward, "narrow the gap by 3");
    assert_string_equal(leftward, rightward);
}

RUN_TESTS(TEST(a_spawn_over_nothing_is_told_so),
          TEST(a_mirrored_level_under_mirrored_rims_gets_the_same_cure),
          TEST(the_first_ledge_out_of_reach), TEST(the_nearer_of_two_platforms),
          TEST(a_wall_that_is_jumped_is_not_blamed), TEST(obstacles_are_named),
          TEST(every_overdraft_is_listed), TEST(a_game_with_no_dash_hears_nothing_of_sp))
