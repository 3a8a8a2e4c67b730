// `hoplint calibrate`, through the real binary.
#include "support/support.h"

#define GAME "--game 'engine-game --config game.yaml'"

static void put_game(void) {
    put_file("room.txt", "##############\n"
                         "#............#\n"
                         "#............#\n"
                         "#.....###....#\n"
                         "#............#\n"
                         "#..P........G#\n"
                         "######..######\n");
    put_file("game.yaml", "extends: classic\n"
                          "physics: {tick_rate: 30, run_speed: 90, gravity: 900, jump_speed: 300,\n"
                          "  coyote_ticks: 3, hitbox: [10, 15]}\n");
    put_file(".hoplint.yaml", "physics: {tick_rate: 30}\n");
}

// Records a play that holds each of these buttons for five ticks.
static void put_trace(const char *name, const char *holds) {
    const Result result = shell(
        "echo buttons,x,y >%s; for b in %s; do yes $b | head -5; done >held; "
        "sed s/^/1/ held | hoplint replay room.txt - --trace --config game.yaml | cut -f2,3 | "
        "paste held - | tr '\\t' , >>%s",
        name, holds, name);
    assert_int_equal(result.status, 0);
}

static void expect(Result result, int status, const char *out, const char *err) {
    assert_contains(result.out, out);
    assert_contains(result.err, err);
    assert_int_equal(result.status, status);
}

static void traces_are_fitted_and_then_checked(void **state) {
    put_game();
    put_trace("run.csv", "R . L L L");
    put_trace("jump.csv", ". J J J J .");
    expect(shell("hoplint calibrate room.txt --trace jump.csv --check"), 1, "",
           "jump.csv:7:1: error: the settings stray from the recording from tick 6");

    const Result fit = shell("hoplint calibrate room.txt --trace run.csv --trace - <jump.csv");
    expect(fit, 0, "# Largest error: 0.00 px, over 55 ticks in 2 recordings.\nphysics:\n", "");
    assert_contains(fit.out, "  run_speed: 90\n");
    assert_contains(fit.out, "  jump_speed: 300\n");

    put_file(".hoplint.yaml", fit.out);
    const Result check = shell("hoplint calibrate room.txt --trace jump.csv --check");
    expect(check, 0, "The settings fit. Largest error: 0.00 px, over 30 ticks.\n", "");
    assert_contains(check.out, "  run_speed, ground_accel,");
}

static void a_respawn_is_no_fit(void **state) {
    put_game();
    put_trace("run.csv", "R . L L L");
    expect(shell("echo .,150,81 >>run.csv; hoplint calibrate room.txt --trace run.csv"), 1,
           "# No physics fits from tick 26.\n",
           "run.csv:27:1: error: no physics fits from tick 26");
}

static void the_game_is_played_until_its_keys_are_known(void **state) {
    put_game();
    const Result fit = shell("hoplint calibrate room.txt " GAME);
    expect(fit, 0, "# Largest error: 0.00 px", "");
    assert_contains(fit.out, "  hitbox: [10, 15]\n  run_speed: 90\n");
    assert_contains(fit.out, "  coyote_ticks: 3\n");

    expect(shell("hoplint calibrate room.txt --check " GAME), 1, "", "of the play `");
    put_file(".hoplint.yaml", fit.out);
    expect(shell("hoplint calibrate room.txt --check " GAME), 0, "The settings fit.", "");
}

static void trouble_is_status_2(void **state) {
    put_game();
    put_file("bad.csv", "buttons,x,y\nR,1,two\n");
    put_file("lost.txt", "....\n####\n");
    expect(shell("hoplint calibrate room.txt"), 2, "", "needs --trace FILE or --game COMMAND");
    expect(shell("hoplint calibrate room.txt --trace bad.csv " GAME), 2, "", "but not both");
    expect(shell("hoplint calibrate room.txt --trace gone.csv"), 2, "", "gone.csv");
    expect(shell("hoplint calibrate room.txt --trace bad.csv"), 2, "", "bad.csv:2:5: error: `y`");
    expect(shell("hoplint calibrate lost.txt --trace bad.csv"), 2, "", "spawn");
    expect(shell("hoplint calibrate room.txt --game 'exit 3'"), 2, "", "room.txt");
}

RUN_TESTS(TEST(traces_are_fitted_and_then_checked), TEST(a_respawn_is_no_fit),
          TEST(the_game_is_played_until_its_keys_are_known), TEST(trouble_is_status_2))
