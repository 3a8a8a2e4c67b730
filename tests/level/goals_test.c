// The kinds of goal that `source.goal` names, and cells that count from the far side.
#include "support/support.h"

static const char *goal(const char *kind) {
    return text_format(arena, "extends: classic\nsource: {goal: %s}", kind);
}

static void assert_won(const char *text, const char *yaml) {
    const Study *study = study_of(text, yaml);
    assert_int_equal(study->verdict, VERDICT_COMPLETABLE);
    assert_true(wins(&study->check.judgement->terrain.world, study->inputs));
}

static void each_edge_can_be_the_goal(void **state) {
    assert_won(".P........\n####..####\n", goal("right"));
    assert_won("........P.\n####..####\n", goal("left"));
    assert_won(".P........\n####..####\n", goal("bottom"));
    assert_won("......\n......\n......\n.P....\n######\n", goal("top"));

    assert_string_equal(findings_of(".P................\n###...........####\n", goal("right")),
                        "unreachable-goal@2:3");
    assert_int_equal(study_of(".P...\n#####\n####.\n", goal("bottom"))->verdict,
                     VERDICT_UNREACHABLE_GOAL);
}

// The head gets 4.4 tiles up: into the top row, but not to its top.
static void the_last_row_is_not_yet_the_edge(void **state) {
    const char *text = "......\n......\n......\n......\n.P....\n######\n";
    assert_int_equal(study_of(text, goal("top"))->verdict, VERDICT_UNREACHABLE_GOAL);
}

static void an_edge_that_kills_still_wins(void **state) {
    assert_won(".P....\n######\n",
               "extends: classic\nsource: {goal: right}\nphysics: {edges: {right: kill}}");
}

static void an_edge_with_no_opening_is_said(void **state) {
    assert_string_equal(findings_of(".P..#\n#####\n", goal("right")), "goal-count@1:1");
}

static void a_drawn_goal_does_not_win_at_an_edge(void **state) {
    assert_int_equal(study_of(".P.G..............\n#####.........####\n", goal("right"))->verdict,
                     VERDICT_UNREACHABLE_GOAL);
}

static void every_goal_must_be_reachable(void **state) {
    const char *walled = "..........###\n.P....G...#G#\n#############\n";
    assert_string_equal(findings_of(walled, goal("all")), "unreachable-goal@2:12");
    assert_int_equal(study_of(walled, goal("all"))->verdict, VERDICT_UNREACHABLE_GOAL);
    assert_string_equal(findings_of(walled, "extends: classic"), "");

    assert_string_equal(findings_of("G..P................G\n######...........####\n", goal("all")),
                        "unreachable-goal@1:21");
}

static void one_goal_does_not_hide_the_next(void **state) {
    assert_won("########\n.P.G..G.\n########\n", goal("all"));
}

static void goal_tiles_that_touch_are_one_goal(void **state) {
    const char *tall = "....G\n....G\n....G\n....G\n....G\n....G\n.P..G\n#####\n";
    assert_string_equal(findings_of(tall, goal("all")), "");
    assert_string_equal(findings_of(tall, "source: {goal: all}\nrules: {missing-checkpoint: off}"),
                        "");
}

static void with_no_goal_a_trap_has_no_way_back(void **state) {
    const char *pit = ".P...........\n#####...#####\n#####...#####\n#####...#####\n"
                      "#####...#####\n#############\n";
    assert_int_equal(study_of(pit, goal("open"))->verdict, VERDICT_OPEN);
    assert_string_equal(findings_of(pit, goal("open")), "soft-lock@6:6");
    assert_string_equal(findings_of(".P.......\n###...###\n#########\n", goal("open")), "");
}

static void with_no_goal_markers_are_still_checked(void **state) {
    assert_string_equal(findings_of(".P...............*\n###...........####\n", goal("open")),
                        "unreachable-marker@1:18");
}

static void the_way_back_is_to_where_the_spawn_drops(void **state) {
    assert_string_equal(
        findings_of(".P...\n.....\n.....\n.....\n.....\n.....\n#####\n", goal("open")), "");
    assert_string_equal(findings_of(".P...\n.....\n.....\n#^###\n", goal("open")),
                        "deadly-spawn@1:2");
}

static void an_open_level_with_nowhere_to_stand_does_not_pass(void **state) {
    assert_contains(findings_of(".P...\n^^^^^\n", goal("open")), "incomplete@");
}

static void a_negative_cell_counts_from_the_far_side(void **state) {
    const Level *level = level_of(".P....\n......\n######\n", goal("{column: -1, row: -2}"));
    assert_int_equal(grid_at(&level->grid, (Cell){5, 1}), TILE_GOAL);
    assert_contains(level_of(".P\n##\n", goal("{column: -3, row: 0}"))->problems.items[0].message,
                    "column -3");
    assert_int_equal(config_of("ignore: [{rule: dead-end, at: {x: -1, y: 0}}]")->failures.count, 1);
}

RUN_TESTS(TEST(each_edge_can_be_the_goal), TEST(the_last_row_is_not_yet_the_edge),
          TEST(an_edge_that_kills_still_wins), TEST(an_edge_with_no_opening_is_said),
          TEST(a_drawn_goal_does_not_win_at_an_edge), TEST(every_goal_must_be_reachable),
          TEST(one_goal_does_not_hide_the_next), TEST(goal_tiles_that_touch_are_one_goal),
          TEST(with_no_goal_a_trap_has_no_way_back), TEST(with_no_goal_markers_are_still_checked),
          TEST(the_way_back_is_to_where_the_spawn_drops),
          TEST(an_open_level_with_nowhere_to_stand_does_not_pass),
          TEST(a_negative_cell_counts_from_the_far_side))
