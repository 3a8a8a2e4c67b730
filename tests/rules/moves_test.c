// What findings and the route say of ladders, springs, doors, portals and wall jumps.
#include "support/support.h"

#define EXAMPLES "\"$PROJECT/examples/moves\""

static const char *report_on(const char *level) {
    put_file("a.txt", level);
    return shell("hoplint check --format short --config " EXAMPLES "/.hoplint.yaml a.txt").out;
}

static void a_shut_door_says_what_is_wrong_with_its_key(void **state) {
    const char *behind = report_on("#############\n"
                                   "#.....R.....#\n"
                                   "#.P...R.r.G.#\n"
                                   "#############\n");
    assert_contains(behind,
                    "a.txt:3:7: error[unreachable-goal]: the key to this door is behind it");

    const char *keyless = report_on("#############\n"
                                    "#.....R.....#\n"
                                    "#.P...R...G.#\n"
                                    "#############\n");
    assert_contains(
        keyless,
        "a.txt:3:7: error[unreachable-goal]: this door blocks the way, and the level has no key");

    const char *high = report_on("##############\n"
                                 "#.r.....#....#\n"
                                 "###.....#....#\n"
                                 "#.......#....#\n"
                                 "#.......#....#\n"
                                 "#.......#....#\n"
                                 "#.......#....#\n"
                                 "#.......R....#\n"
                                 "#...P...R..G.#\n"
                                 "##############\n");
    assert_contains(high, "a.txt:9:9: error[unreachable-goal]: no play gets to the key");

    const char *down_a_well = report_on("##############\n"
                                        "#.......R....#\n"
                                        "#...P...R..G.#\n"
                                        "##.###########\n"
                                        "##.###########\n"
                                        "##.###########\n"
                                        "##.###########\n"
                                        "##r###########\n"
                                        "##############\n");
    assert_contains(
        down_a_well,
        "a.txt:3:9: error[unreachable-goal]: no play that takes the key to this door gets back");
}

static void a_key_left_behind_makes_a_trap(void **state) {
    const char *report = report_on("################\n"
                                   "#.r..P....######\n"
                                   "########..######\n"
                                   "########..######\n"
                                   "########..######\n"
                                   "########..######\n"
                                   "########....R..#\n"
                                   "########....R.G#\n"
                                   "################\n");
    assert_contains(report, "a.txt:9:9: error[soft-lock]: a player who gets here without the key");
}

static void a_spare_key_out_of_reach_is_a_marker_like_any(void **state) {
    const char *report = report_on(".r.........\n"
                                   "###........\n"
                                   "...........\n"
                                   "...........\n"
                                   "...........\n"
                                   "...........\n"
                                   ".P......G..\n"
                                   "###########\n");
    assert_contains(report, "a.txt:1:2: warning[unreachable-marker]: no play touches this key");
}

static void a_hop_to_or_from_a_ladder_names_it(void **state) {
    const char *foot = report_on(".....G....\n"
                                 "####H#####\n"
                                 "....H.....\n"
                                 "..........\n"
                                 "..........\n"
                                 "..........\n"
                                 "..........\n"
                                 "..........\n"
                                 "..........\n"
                                 ".P........\n"
                                 "##########\n");
    assert_contains(foot, "a.txt:11:5: error[unreachable-goal]: this ladder's foot is 7 tiles up");

    // The gap between the towers falls short by less, but nobody is meant to cross it.
    const char *towers = report_on("######################\n"
                                   "P....................G\n"
                                   "##................H###\n"
                                   "##.................###\n"
                                   "##.................###\n"
                                   "##.................###\n"
                                   "##.................###\n"
                                   "##.................###\n"
                                   "##.................###\n"
                                   "##.................###\n"
                                   "##.................###\n"
                                   "##.................###\n"
                                   "##.................###\n"
                                   "##.................###\n"
                                   "##.................###\n"
                                   "##.................###\n"
                                   "##.................###\n"
                                   "######################\n");
    assert_contains(towers, "error[unreachable-goal]: this ladder's foot is 14 tiles up");

    const char *leap = report_on("..H.....................G.\n"
                                 "..H..................#####\n"
                                 "..H.......................\n"
                                 "..H.......................\n"
                                 "..H.......................\n"
                                 "P.H.......................\n"
                                 "####......................\n");
    assert_contains(leap,
                    "a.txt:1:3: error[unreachable-goal]: no jump crosses this gap of 18 tiles");
}

static void a_spring_says_how_high_it_throws(void **state) {
    const char *report = report_on("...........G.\n"
                                   "........#####\n"
                                   "........#####\n"
                                   "........#####\n"
                                   "........#####\n"
                                   "........#####\n"
                                   "........#####\n"
                                   "........#####\n"
                                   "........#####\n"
                                   "........#####\n"
                                   "........#####\n"
                                   ".P....S.#####\n"
                                   "#############\n");
    assert_contains(report, "a.txt:12:7: error[unreachable-goal]: this ledge is 11 tiles up; the "
                            "spring throws the player 7.48");
}

static void no_move_hides_a_sealed_goal(void **state) {
    const char *ladder = report_on(".H.....#####\n"
                                   ".H.....#.G.#\n"
                                   "PH.....#####\n"
                                   "############\n");
    assert_contains(ladder, "error[unreachable-goal]: the goal is walled in");

    const char *lift = report_on("..........................###\n"
                                 "..P.......................#G#\n"
                                 "#####~~~~~~~~~~~~~~~~########\n");
    assert_contains(lift, "error[unreachable-goal]: the goal is walled in");

    const char *portal = report_on("#############\n"
                                   "#.P.1.#.2.#G#\n"
                                   "#############\n");
    assert_contains(portal, "error[unreachable-goal]: the goal is walled in");
}

static const char *route_of_example(const char *name, const char *format) {
    return shell("hoplint route --format %s " EXAMPLES "/%s.yaml", format, name).out;
}

static void the_route_says_what_each_hop_uses(void **state) {
    assert_contains(route_of_example("ladders", "text"),
                    "  1  14:8       9:8          0    +5     any     -  by ladder\n  2 ");
    assert_contains(route_of_example("springs", "text"), "-  by spring\n");
    assert_contains(route_of_example("wall-jump", "text"), "  by wall jump");
    assert_contains(route_of_example("portals", "json"), "\"portal\"");
    assert_contains(route_of_example("portals", "svg"), ">through a portal<");
    assert_lacks(route_of_example("free-dash", "text"), "SP left");
}

RUN_TESTS(TEST(a_shut_door_says_what_is_wrong_with_its_key), TEST(a_key_left_behind_makes_a_trap),
          TEST(a_spare_key_out_of_reach_is_a_marker_like_any),
          TEST(a_hop_to_or_from_a_ladder_names_it), TEST(a_spring_says_how_high_it_throws),
          TEST(no_move_hides_a_sealed_goal), TEST(the_route_says_what_each_hop_uses))
