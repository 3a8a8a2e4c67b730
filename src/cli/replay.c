// `hoplint replay`: plays a script through the engine, and prints where it ends, or every tick.
#include "cli/replay.h"

#include "cli/game_options.h"
#include "cli/inputs.h"
#include "cli/replay_game.h"
#include "cli/streams.h"
#include "engine/replay.h"

static const Option OPTIONS[] = {
    {.name = "trace",
     .help =
         "print a line for each tick instead: tick, x, y, vx, vy, grounded and SP, split by tabs"},
    OPTION_LEVEL,
    OPTION_GAME,
    OPTION_GAME_TIMEOUT,
    {.name = "runs",
     .value = "FILE",
     .help = "with --game and no INPUTS, play the run that this file has for the level"},
    {0},
};

// The script is every argument after the level, so it needs no quotes. False after a complaint.
static bool read_script(Invocation *invocation, Buttons known, Script *script) {
    Buffer words = {.arena = invocation->arena};
    for (int32_t i = 1; i < invocation->arguments.count; i++)
        buffer_printf(&words, i > 1 ? " %s" : "%s", invocation->arguments.items[i]);

    Slice text = buffer_slice(&words);
    if (slice_is(text, "-") && !streams_read(invocation, &text)) return false;

    const Source source = source_make(invocation->arena, "inputs", text);
    Problem problem;
    if (source_check(invocation->arena, &source, &problem) &&
        script_parse_for(invocation->arena, source.text, known, script, &problem))
        return true;

    streams_complain_of(invocation, source_failure(&source, problem));
    return false;
}

// Keeps a value that rounds to zero from being printed with a minus sign.
static double shown(double value) {
    return value > -0.00005 && value <= 0 ? 0 : value;
}

// False after a complaint.
static bool write_trace(Invocation *invocation, Replay *replay) {
    const State *state = &replay->state;
    while (replay_tick(replay)) {
        buffer_printf(&invocation->out, "%d\t%.4f\t%.4f\t%.4f\t%.4f\t%d\t%d\n", replay->tick,
                      shown(state->x), shown(state->y), shown(state->motion.vx),
                      shown(state->motion.vy), state->motion.grounded, state->motion.sp);
        if (!streams_flush_if_full(invocation)) return false;
    }
    return true;
}

static void write_outcome(Buffer *out, Replay *replay) {
    const Status status = replay_finish(replay);
    const State *state = &replay->state;
    buffer_printf(out, "%s %d %.4f %.4f %d\n", protocol_status_name(status), replay->tick,
                  shown(state->x), shown(state->y), state->motion.sp);
}

// The game reads the level for itself, so it need not be one that the engine can play.
static ExitStatus run_in_game(Invocation *invocation, const GamePlan *plan, const Level *level,
                              int32_t number) {
    GameLevel named;
    if (!game_options_level(invocation, level, number, &named)) return EXIT_TROUBLE;

    if (invocation->arguments.count == 1) {
        const char *inputs = runs_find(invocation->arena, &plan->runs, named);
        if (!inputs)
            return streams_complain(invocation, "%s has no run for this level",
                                    invocation_option(invocation, "runs"));
        PUSH(invocation->arena, &invocation->arguments, inputs);
    }

    Script script = {0};
    if (!read_script(invocation, ALL_BUTTONS, &script)) return EXIT_TROUBLE;
    const Sitting sitting = {.game = game_new(plan->options), .plan = plan, .level = named};
    const ExitStatus status = replay_game_run(invocation, &sitting, &script);
    game_free(sitting.game);
    return status;
}

static ExitStatus run(Invocation *invocation) {
    GamePlan plan;
    if (!game_options_read(invocation, &plan)) return EXIT_TROUBLE;
    if (invocation->arguments.count == 1 && !invocation_option(invocation, "runs"))
        return streams_complain(invocation, "too few arguments; usage: hoplint replay [OPTIONS] %s",
                                REPLAY_COMMAND.arguments);

    int32_t number = 0;
    const Level *level = inputs_open_level(invocation, invocation->arguments.items[0], &number);
    if (level && plan.options.command) return run_in_game(invocation, &plan, level, number);
    if (!level || !inputs_is_playable(invocation, level)) return EXIT_TROUBLE;

    Script script = {0};
    if (!read_script(invocation, ENGINE_BUTTONS, &script)) return EXIT_TROUBLE;

    const World world = level_world(level);
    Replay replay = replay_start(invocation->arena, &world, &script);
    if (!invocation_option(invocation, "trace"))
        write_outcome(&invocation->out, &replay);
    else if (!write_trace(invocation, &replay))
        return EXIT_TROUBLE;

    return replay.state.status == STATUS_GOAL ? EXIT_PASSED : EXIT_FINDINGS;
}

const Command REPLAY_COMMAND = {
    .name = "replay",
    .arguments = "LEVEL INPUTS",
    .summary = "Play a script of inputs",
    .details = "INPUTS is runs such as `12R 14RJ 1RD 3.`: a count of ticks, then L, R, U (up), V "
               "(down), J (jump) and D (dash), or a dot for none; - reads them from standard "
               "input. Prints `goal`, `dead` or `alive`, then the tick, x, y and SP. Exits 0 only "
               "on `goal`. With --game, the buttons are the game's, x and y are those of the feet "
               "in tiles, and the game's tag stands for SP; a trace has the tick, x, y, status "
               "and tag.",
    .least_arguments = 1,
    .most_arguments = INT32_MAX,
    .options = OPTIONS,
    .run = run,
};
