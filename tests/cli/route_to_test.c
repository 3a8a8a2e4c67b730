// `route --to`, through the real binary.
#include "support/maps.h"
#include "support/support.h"

static const char LEVEL[] = "; a comment\n"
                            "...---..............\n"
                            "....................\n"
                            "....................\n"
                            "..........##........\n"
                            ".P.C......##...G....\n"
                            "######^^############\n";

static Result route_to(const char *arguments) {
    put_file("level.txt", LEVEL);
    return shell("hoplint route level.txt --to %s", arguments);
}

static void check_answer(const char *arguments, int status, const char *part) {
    const Result result = route_to(arguments);
    assert_contains(status == 2 ? result.err : result.out, part);
    assert_int_equal(result.status, status);
}

static void answers(void **state) {
    check_answer("5:11", 0, "level.txt: reached; this play stands on 5:11\n");
    check_answer("3:9", 0, "reached; this play touches 3:9");
    check_answer("6:2", 0, "touches 6:2");
    check_answer("6:16", 0, "touches 6:16");
    check_answer("7:7", 0, "touches 7:7");
    check_answer("7:20", 0, "stands on 7:20");
    check_answer("6:20", 0, "touches 6:20");

    put_file("short.txt", "#\n# P C G\n########\n");
    assert_contains(shell("hoplint route short.txt --to 1:4").out, "this play touches 1:4");
}

static void the_head_in_a_floor_does_not_stand_on_it(void **state) {
    put_file("shelf.txt", "......\n..--..\n......\n......\n......\n.PC.G.\n######\n");
    assert_int_equal(shell("hoplint route shelf.txt --to 3:3").status, 0);

    const Result result = shell("hoplint route shelf.txt --to 2:3");
    assert_contains(result.out, "unreachable; no play stands on 2:3");
    assert_contains(result.out, "x the best attempt");
    assert_lacks(result.out, "inputs");
    assert_int_equal(result.status, 1);
}

static void no_play_goes_through_a_goal(void **state) {
    put_file("tunnel.txt", "#########\n.PC.G....\n#########\n");
    const Result result = shell("hoplint route tunnel.txt --to 2:8");
    assert_contains(result.out, "undecided");
    assert_int_equal(result.status, 1);
}

static void formats(void **state) {
    check_answer("5:11", 0, "@#");
    check_answer("5:11 --format json", 0,
                 "\"to\": {\"line\": 5, \"column\": 11, \"floor\": true, \"answer\": \"reached\"}");
    check_answer("5:11 --format svg", 0, "level.txt, with the goal on 5:11: completable");
}

static void bad_places(void **state) {
    check_answer("5", 2, "--to takes LINE:COLUMN");
    check_answer("5,11", 2, "not '5,11'");
    check_answer("5.5:1", 2, "--to takes");
    check_answer("1:3", 2, "1:3 is not a tile of the level, which runs from 2:1 to 7:20");
    check_answer("5:21", 2, "not a tile");
    check_answer("0:0", 2, "not a tile");
    check_answer("99:1", 2, "not a tile");
    check_answer("6:11", 2, "6:11 is inside solid rock");
    check_answer("5:11 --game true", 2, "cannot go with --game");

    put_file("bad.txt", "...C.G.\n#######\n");
    const Result invalid = shell("hoplint route bad.txt --to 1:1");
    assert_contains(invalid.out, "spawn-count");
    assert_int_equal(invalid.status, 1);
}

static void a_map_takes_x_and_y(void **state) {
    put_file(".hoplint.yaml", MAPS_SETTINGS);
    put_file("ground.tsx", maps_tileset(true));
    put_file("map.tmx", maps_tmx("..........\n.P..._..G.\n##########\n"));
    assert_contains(shell("hoplint route map.tmx --to 5,1").out, "this play stands on 5,1");
    assert_contains(shell("hoplint route map.tmx --to 3,0").out, "this play touches 3,0");
    assert_contains(shell("hoplint route map.tmx --to 1:5").err, "the editor's X,Y");
    assert_contains(shell("hoplint route map.tmx --to 10,1").err, "runs from 0,0 to 9,2");
}

RUN_TESTS(TEST(answers), TEST(the_head_in_a_floor_does_not_stand_on_it),
          TEST(no_play_goes_through_a_goal), TEST(formats), TEST(bad_places),
          TEST(a_map_takes_x_and_y))
