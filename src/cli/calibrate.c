// `hoplint calibrate`: fits the physics to recordings of a game, or checks it against them.
#include "cli/calibrate.h"

#include "base/file.h"
#include "calibration/account.h"
#include "calibration/experiments.h"
#include "cli/game_options.h"
#include "cli/inputs.h"
#include "cli/streams.h"

static const Option OPTIONS[] = {
    {.name = "trace",
     .value = "FILE",
     .help = "a recording of play in this level, or - for standard input; it may be repeated"},
    OPTION_GAME,
    OPTION_GAME_TIMEOUT,
    {.name = "check", .help = "fit nothing, and exit 1 if the settings stray from the recordings"},
    OPTION_LEVEL,
    {0},
};

// False after a complaint.
static bool read_trace(Invocation *invocation, const char *path, Trace *trace) {
    Arena *arena = invocation->arena;
    const bool from_stdin = strcmp(path, "-") == 0;
    const char *name = from_stdin ? "standard input" : path;
    Slice bytes = {0};
    const char *error =
        from_stdin ? file_read_stream(arena, STREAM_INPUT, &bytes) : file_read(arena, path, &bytes);
    if (error) {
        streams_complain(invocation, "cannot read the trace in %s: %s", name, error);
        return false;
    }

    const Source source = source_make(arena, name, bytes);
    Problem problem;
    if (trace_parse(arena, &source, trace, &problem)) return true;
    streams_complain_of(invocation, source_failure(&source, problem));
    return false;
}

// Both of these return NULL after a complaint.
static const Calibration *from_traces(Invocation *invocation, const Level *level, bool fits) {
    Arena *arena = invocation->arena;
    Traces traces = {0};
    FOR_EACH (const GivenOption, given, &invocation->given) {
        if (strcmp(given->option->name, "trace") != 0) continue;
        Trace trace;
        if (!read_trace(invocation, given->value, &trace)) return NULL;
        PUSH(arena, &traces, trace);
    }

    const Evidence evidence =
        evidence_gather(arena, &level->settings->physics, level_world(level).grid, traces);
    return fits ? calibration_fit(arena, &evidence, NULL) : calibration_check(arena, &evidence);
}

static const Calibration *from_game(Invocation *invocation, GameOptions options, const Level *level,
                                    int32_t number, bool fits) {
    GameLevel named;
    if (!game_options_level(invocation, level, number, &named)) return NULL;

    Game *game = game_new(options);
    Failure failure = {0};
    const Calibration *calibration =
        experiments_run(invocation->arena, game, named, &level->settings->physics,
                        level_world(level).grid, fits, &failure.message);

    if (game_fault(game)) failure = *game_fault(game);
    failure.path = level->source->path;
    if (!calibration) streams_complain_of(invocation, failure);
    game_free(game);
    return calibration;
}

static ExitStatus run(Invocation *invocation) {
    GamePlan plan;
    if (!game_options_read(invocation, &plan)) return EXIT_TROUBLE;
    const bool has_game = plan.options.command != NULL;
    const bool has_trace = invocation_option(invocation, "trace") != NULL;
    if (has_game == has_trace)
        return streams_complain(invocation, "`calibrate` needs --trace FILE or --game COMMAND%s",
                                has_game ? ", but not both" : "");

    int32_t number = 0;
    const Level *level = inputs_open_level(invocation, invocation->arguments.items[0], &number);
    if (!level || !inputs_is_playable(invocation, level)) return EXIT_TROUBLE;

    const bool fits = !invocation_option(invocation, "check");
    const Calibration *calibration = has_game
                                         ? from_game(invocation, plan.options, level, number, fits)
                                         : from_traces(invocation, level, fits);
    if (!calibration) return EXIT_TROUBLE;

    const bool holds = calibration_holds(calibration);
    if (fits) account_write_fit(&invocation->out, calibration);
    if (!fits && holds) account_write_check(&invocation->out, calibration);
    if (holds) return EXIT_PASSED;

    if (!streams_flush(invocation)) return EXIT_TROUBLE;
    streams_complain_of(invocation, account_failure(invocation->arena, calibration, fits));
    return EXIT_FINDINGS;
}

const Command CALIBRATE_COMMAND = {
    .name = "calibrate",
    .arguments = "LEVEL",
    .summary = "Fit the physics to a recording of your game",
    .details = "A trace is CSV or TSV with the columns `buttons`, `x` and `y`, and a row for each "
               "tick from the spawn: the buttons held (L, R, U, V, J, D, or a dot for none), and "
               "where any one point of the player was afterward, in px. `tile` and `tick_rate` "
               "come from the settings. With --game, hoplint makes the recordings itself. Prints "
               "`physics` as YAML, and what to record for the keys that are not determined. Exits "
               "1 if no physics stays within a quarter of a tile.",
    .least_arguments = 1,
    .most_arguments = 1,
    .options = OPTIONS,
    .run = run,
};
