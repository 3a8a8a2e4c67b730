// Verdicts from a game, through the command line.
#include "game/slots.h"
#include "support/game_levels.h"
#include "support/support.h"

#define GAME " --game \"" ENGINE_GAME " --config game.yaml --tally tally "
#define INPUTS "sed -n 's/.*\"engine\": \"game\", \"inputs\": \"\\([^\"]*\\)\".*/\\1/p'"

static const char HOP[] = "..........\n.P......G.\n###....###\n";
static const char CHASM[] =
    "......................\n.P..................G.\n#####..............###\n";

typedef struct {
    long ticks, loads, highest_slot;
} Tally;

static void lay_out(const char *level, const char *settings) {
    put_file("game.yaml", GAME_LEVELS_SETTINGS);
    put_file(SETTINGS_FILE, settings);
    put_file("a.txt", level);
}

static Tally tally(void) {
    char *rest = (char *)shell("cat tally && rm tally").out;
    Tally sum = {.ticks = strtol(rest, &rest, 10)};
    sum.loads = strtol(rest, &rest, 10);
    sum.highest_slot = strtol(rest, &rest, 10);
    return sum;
}

// Returns the inputs, which must win in the game.
static const char *win(const char *game_options) {
    const Result checked = shell(
        "hoplint check a.txt --format json --game-ticks 200000" GAME "%s\" >report", game_options);
    assert_string_equal(checked.err, "");
    assert_int_equal(checked.status, 0);
    const char *inputs = shell(INPUTS " report | tr -d '\\n'").out;
    assert_contains(
        shell("hoplint replay a.txt %s --game \"" ENGINE_GAME " --config game.yaml\"", inputs).out,
        "goal ");
    return inputs;
}

static void a_right_model_costs_two_plays(void **state) {
    lay_out(game_levels_long(arena, 1), GAME_LEVELS_SETTINGS);
    Script script;
    assert_true(script_parse(arena, slice_of(win("")), &script, &(Problem){0}));
    assert_true(tally().ticks <= 2 * script_ticks(&script) + 20);
    assert_lacks(get_file("report"), "physics-mismatch");
}

static void the_search_needs_no_model(void **state) {
    const char *const levels[] = {
        game_levels_long(arena, 2), game_levels_lifts(arena, 2), game_levels_far_key(arena, 2),
        "..G....\n###H###\n...H...\n...H...\n...H...\n...H...\n.P.H...\n#######\n"};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        lay_out(levels[i], GAME_LEVELS_NO_MODEL);
        win("");
    }
}

static void every_pickup_is_fetched(void **state) {
    lay_out("*..................*\n##................##\n.....##.......##....\n.........P.........."
            "\n####################\n",
            text_format(arena, "%ssource: {goal: pickups}\n", GAME_LEVELS_NO_MODEL));
    shell("echo 'source: {goal: pickups}' >>game.yaml");
    win("");
    win("--no-tags");
}

static void a_game_need_not_save(void **state) {
    lay_out(HOP, GAME_LEVELS_NO_MODEL);
    win("--no-saves");
    assert_int_equal(tally().highest_slot, 0);
}

static void a_disproved_proof_is_dropped(void **state) {
    lay_out(HOP, GAME_LEVELS_NO_MODEL);
    assert_contains(shell("hoplint check a.txt").out, "unreachable-goal");

    const Result result = shell("hoplint check a.txt" GAME "\"");
    assert_int_equal(result.status, 0);
    assert_lacks(result.out, "[unreachable-goal]");
    assert_contains(result.out, "note[physics-mismatch]: the physics disagree");
    assert_contains(result.out, "`soft-lock`");

    assert_contains(shell("hoplint check a.txt --select soft-lock" GAME "\"").out,
                    "warning[incomplete]: `soft-lock` did not run");
}

static void the_rule_s_own_examples_behave(void **state) {
    put_file("game.yaml", "physics: {jump_speed: 700}");
    put_file("bad.txt", RULE_PHYSICS_MISMATCH.info.bad);
    put_file("good.txt", RULE_PHYSICS_MISMATCH.info.good);
    assert_contains(shell("hoplint check bad.txt" GAME "\"").out, "[physics-mismatch]");
    assert_string_equal(shell("hoplint check good.txt --quiet" GAME "\"").out, "");
}

static void no_way_found_is_never_a_proof(void **state) {
    lay_out(CHASM, GAME_LEVELS_SETTINGS);
    const Result result = shell("hoplint check a.txt --format json --game-ticks 20000" GAME "\"");
    assert_int_equal(result.status, 1);
    assert_contains(result.out,
                    "\"verdict\": \"undecided\", \"engine\": \"game\", \"inputs\": null");
    assert_contains(result.out, "\"rule\": \"unproven-goal\", \"severity\": \"error\"");
    assert_contains(result.out, "\"line\": 2, \"column\": 6");
    assert_lacks(result.out, "unreachable-goal");
    assert_in_range(tally().ticks, 19000, 20500);
}

static void a_win_in_the_engine_alone_is_none(void **state) {
    lay_out(CHASM, "extends: classic\nphysics: {run_speed: 900}\n");
    assert_int_equal(shell("hoplint check a.txt").status, 0);
    assert_contains(shell("hoplint check a.txt --game-ticks 5000" GAME "\"").out,
                    "[unproven-goal]");
}

static void rules_of_the_grid_run_as_usual(void **state) {
    lay_out("........G.\n.P........\n###....###\n", GAME_LEVELS_NO_MODEL);
    shell("echo 'rules: {marker-support: error}' >>" SETTINGS_FILE);
    assert_contains(shell("hoplint check a.txt" GAME "\"").out, "error[marker-support]");
}

static void a_trap_is_said_to_be_the_engine_s(void **state) {
    lay_out("..........\n.P......G.\n####..####\n####..####\n####..####\n####..####\n##########\n",
            GAME_LEVELS_SETTINGS);
    const char *out = shell("hoplint check a.txt --format short" GAME "\"").out;
    assert_contains(out, "[soft-lock]");
    assert_contains(out, "(in hoplint's engine; not tried in the game)");
}

static void slots_are_bounded(void **state) {
    lay_out(game_levels_long(arena, 3), GAME_LEVELS_NO_MODEL);
    shell("sed -i '1,13s/.\\(.....\\)$/D\\1/' a.txt");
    assert_int_equal(shell("hoplint check a.txt --game-ticks 400000" GAME "\"").status, 1);
    assert_int_equal(tally().highest_slot, MOST_SLOTS - 1);
}

static void any_number_of_games_give_the_same_report(void **state) {
    lay_out(HOP, GAME_LEVELS_NO_MODEL);
    for (int seed = 0; seed < 4; seed++)
        put_file(text_format(arena, "%d.txt", seed), game_levels_long(arena, seed));
    const char *alone = shell("hoplint check . --jobs 1 --format json" GAME "\"").out;
    assert_string_equal(shell("hoplint check . --jobs 3 --format json" GAME "\"").out, alone);
    assert_string_equal(shell("wc -l <tally").out, "4\n");
}

static void idle_presses_are_tidied_away(void **state) {
    lay_out(game_levels_long(arena, 4), GAME_LEVELS_NO_MODEL);
    shell("sed -i '1s/^./H/' a.txt");
    const char *inputs = win("");
    assert_lacks(inputs, "U");
    assert_lacks(inputs, "V");
}

static void route_and_replay_show_the_game(void **state) {
    lay_out(HOP, GAME_LEVELS_NO_MODEL);
    const Result route = shell("hoplint route a.txt" GAME "\"");
    assert_contains(route.out, "a.txt: completable in the game");
    assert_contains(route.out, "ooo");
    assert_contains(shell("hoplint route a.txt --format svg" GAME "\"").out, "</svg>");

    assert_string_equal(shell("hoplint replay a.txt 2R --trace" GAME "\"").out,
                        "1\t1.6250\t2.0000\talive\t0 0 0\n2\t1.7500\t2.0000\talive\t0 0 0\n");
    const Result fall = shell("hoplint replay a.txt 500R 3L" GAME "\"");
    assert_int_equal(fall.status, 1);
    assert_contains(fall.out, "dead ");
    assert_contains(shell("hoplint replay a.txt 2RX" GAME "\"").err,
                    "the game has no button X; it has LRJ");
}

static void options_that_cannot_work_are_refused(void **state) {
    lay_out(HOP, GAME_LEVELS_SETTINGS);
    assert_contains(shell("hoplint check a.txt --runs runs.json").err, "--runs needs --game");
    assert_contains(shell("hoplint check a.txt --game ' '").err, "--game needs a command");
    assert_contains(shell("hoplint check - --game true <a.txt").err, "cannot play standard input");
    assert_contains(shell("hoplint route - --game true <a.txt").err, "cannot play standard input");
}

RUN_TESTS(TEST(a_right_model_costs_two_plays), TEST(the_search_needs_no_model),
          TEST(every_pickup_is_fetched), TEST(a_game_need_not_save),
          TEST(a_disproved_proof_is_dropped), TEST(the_rule_s_own_examples_behave),
          TEST(no_way_found_is_never_a_proof), TEST(a_win_in_the_engine_alone_is_none),
          TEST(rules_of_the_grid_run_as_usual), TEST(a_trap_is_said_to_be_the_engine_s),
          TEST(slots_are_bounded), TEST(any_number_of_games_give_the_same_report),
          TEST(idle_presses_are_tidied_away), TEST(route_and_replay_show_the_game),
          TEST(options_that_cannot_work_are_refused))
