#include "bench/games.h"

#include <stdio.h>
#include <time.h>

#include "base/clock.h"
#include "base/path.h"
#include "support/districts.h"
#include "support/game_levels.h"
#include "support/random_levels.h"
#include "support/support.h"

#define PLAYED_BY_ITS_OWN_SETTINGS ENGINE_GAME " --config game.yaml"

enum { DISTRICTS = 100, OTHER_LEVELS = 10 };

typedef struct {
    int64_t ticks;
    int32_t length;     // of the winning inputs; 0 if there are none
    const char *inputs; // may be NULL
} Outcome;

static const char *here(void) {
    return shell("printf %%s \"$PWD\"").out;
}

static Outcome play(const char *command, const char *text, const char *settings, GamePlan plan) {
    put_file("a.txt", text);
    plan.options = (GameOptions){.command = text_format(arena, "cd '%s' && %s", here(), command),
                                 .timeout = GAME_DEFAULT_TIMEOUT};
    const Sitting sitting = {.game = game_new(plan.options),
                             .plan = &plan,
                             .level = {.path = path_join(arena, here(), "a.txt"), .number = 1}};

    const Study *study =
        lint_level_in_game(arena, envelopes, level_of(text, settings), &(Selection){0}, &sitting);
    assert_null(game_fault(sitting.game));
    const Outcome outcome = {.ticks = game_ticks(sitting.game),
                             .length = study->inputs ? take_ticks(&study->check.played->take) : 0,
                             .inputs = study->inputs};
    game_free(sitting.game);
    return outcome;
}

static const GamePlan AFRESH = {.budget = PLAYTHROUGH_DEFAULT_TICKS};

static void play_districts(const char *title, const char *command, const char *settings,
                           double target) {
    double times[DISTRICTS];
    int within = 0, won = 0;
    for (int seed = 0; seed < DISTRICTS; seed++) {
        const Outcome outcome = play(command, draw_grid(district_of(seed)), settings, AFRESH);
        times[seed] = (double)outcome.ticks / max_int(outcome.length, 1);
        within += times[seed] <= target;
        won += outcome.length > 0;
    }

    qsort(times, DISTRICTS, sizeof *times, compare_reals);
    printf("%s: %d of %d won, %d within %g times the winning length; median %.1f, most %.1f\n",
           title, won, DISTRICTS, within, target, times[DISTRICTS / 2], times[DISTRICTS - 1]);
}

static void play_drawn(const char *title, const char *(*draw)(Arena *, uint64_t)) {
    double ticks[OTHER_LEVELS];
    int won = 0;
    put_file("game.yaml", GAME_LEVELS_SETTINGS);
    for (int seed = 0; seed < OTHER_LEVELS; seed++) {
        const Outcome outcome =
            play(PLAYED_BY_ITS_OWN_SETTINGS, draw(arena, seed), GAME_LEVELS_NO_MODEL, AFRESH);
        ticks[seed] = (double)outcome.ticks;
        won += outcome.length > 0;
    }

    qsort(ticks, OTHER_LEVELS, sizeof *ticks, compare_reals);
    printf("%s, with no model: %d of %d won; median %.0f ticks, most %.0f\n", title, won,
           OTHER_LEVELS, ticks[OTHER_LEVELS / 2], ticks[OTHER_LEVELS - 1]);
}

static void play_stored_run(void) {
    const char *text = game_levels_far_key(arena, 0);
    const Outcome first = play(PLAYED_BY_ITS_OWN_SETTINGS, text, GAME_LEVELS_NO_MODEL, AFRESH);
    StoredRun run = {.path = "a.txt", .number = 1, .inputs = first.inputs};
    const GamePlan plan = {.runs = {.folder = here(), .all = {&run, 1, 1}}};
    printf("A stored run of %d ticks: %ld ticks\n", first.length,
           (long)play(PLAYED_BY_ITS_OWN_SETTINGS, text, GAME_LEVELS_NO_MODEL, plan).ticks);
}

// The level cannot be won, so that the search is long beside the start of Python.
static void play_python(void) {
    const char *text = "........................................\n"
                       "........###.............................\n"
                       ".P...##.....##...##..................G..\n"
                       "#######..#######..####.............#####\n";
    const double began = clock_seconds();
    const clock_t own = clock();
    const Outcome outcome =
        play("/usr/bin/python3 -B '" PROJECT_DIR "/examples/games/python/game.py' --hoplint", text,
             GAME_LEVELS_SETTINGS, (GamePlan){.budget = 200000});

    const double seconds = clock_seconds() - began;
    printf("The pygame example, %ld ticks: %.1f s, and hoplint's own CPU time is %.1f%% of that\n",
           (long)outcome.ticks, seconds, 100 * (double)(clock() - own) / CLOCKS_PER_SEC / seconds);
}

void games_bench(void) {
    const char *no_model = "extends: classic\nphysics: {jump_speed: 60}";
    play_districts("Districts in a game, with no model", ENGINE_GAME, no_model, 30);
    play_districts("The same with no tags", ENGINE_GAME " --no-tags", no_model, 30);

    put_file("wrong.yaml", no_model);
    const Result fit =
        shell("hoplint calibrate a.txt --config wrong.yaml --game \"" ENGINE_GAME "\"");
    play_districts("The same with physics calibrated on one of them", ENGINE_GAME,
                   text_format(arena, "extends: classic\n%s", fit.out), 3);

    play_drawn("200 columns", game_levels_long);
    play_drawn("Four lifts to wait for", game_levels_lifts);
    play_drawn("A key 190 columns from its door", game_levels_far_key);
    play_stored_run();
    play_python();
    test_teardown(NULL);
}
