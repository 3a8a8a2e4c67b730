// `hoplint replay`: plays a script through the engine, and prints where it ends, or every tick.
#include "cli/replay.h"

#include <unistd.h>

#include "base/file.h"
#include "cli/inputs.h"
#include "cli/streams.h"
#include "engine/replay.h"

static const Option OPTIONS[] = {
    {.name = "trace",
     .help =
         "print a line for each tick instead: tick, x, y, vx, vy, grounded and SP, split by tabs"},
    OPTION_LEVEL,
    {0},
};

// Explains why a level cannot be played, if it cannot. One with no goal can.
static bool is_playable(Invocation *invocation, const Level *level) {
    const Findings findings = lint_reading(invocation->arena, level);
    Failures failures = {0};
    FOR_EACH (const Finding, finding, &findings) {
        if (!finding->rule->fatal || finding->rule == &RULE_GOAL_COUNT.info) continue;
        const Failure failure = {.path = level->source->path,
                                 .start = finding->start,
                                 .end = finding->end,
                                 .message = finding->message,
                                 .help = finding->help};
        PUSH(invocation->arena, &failures, failure);
    }

    streams_complain_of_all(invocation, &failures);
    return failures.count == 0;
}

// The script is every argument after the level, so it needs no quotes. False after a complaint.
static bool read_script(Invocation *invocation, Script *script) {
    Buffer words = {.arena = invocation->arena};
    for (int32_t i = 1; i < invocation->arguments.count; i++)
        buffer_printf(&words, i > 1 ? " %s" : "%s", invocation->arguments.items[i]);

    Slice text = buffer_slice(&words);
    const char *error =
        slice_is(text, "-") ? file_read_stream(invocation->arena, STDIN_FILENO, &text) : NULL;
    if (error) {
        streams_complain(invocation, "cannot read standard input: %s", error);
        return false;
    }

    const Source source = source_make(invocation->arena, "inputs", text);
    Problem problem;
    if (source_check(invocation->arena, &source, &problem) &&
        script_parse(invocation->arena, source.text, script, &problem))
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
    enum { FLUSH_AT = 1 << 16 };
    const State *state = &replay->state;
    while (replay_tick(replay)) {
        buffer_printf(&invocation->out, "%d\t%.4f\t%.4f\t%.4f\t%.4f\t%d\t%d\n", replay->tick,
                      shown(state->x), shown(state->y), shown(state->motion.vx),
                      shown(state->motion.vy), state->motion.grounded, state->motion.sp);
        if (invocation->out.length > FLUSH_AT && !streams_flush(invocation)) return false;
    }
    return true;
}

static void write_outcome(Buffer *out, Replay *replay) {
    static const char *const OUTCOMES[] = {
        [STATUS_ALIVE] = "alive", [STATUS_DEAD] = "dead", [STATUS_GOAL] = "goal"};
    const Status status = replay_finish(replay);
    const State *state = &replay->state;
    buffer_printf(out, "%s %d %.4f %.4f %d\n", OUTCOMES[status], replay->tick, shown(state->x),
                  shown(state->y), state->motion.sp);
}

static ExitStatus run(Invocation *invocation) {
    int32_t number = 0;
    const Level *level = inputs_open_level(invocation, invocation->arguments.items[0], &number);
    if (!level || !is_playable(invocation, level)) return EXIT_TROUBLE;

    Script script = {0};
    if (!read_script(invocation, &script)) return EXIT_TROUBLE;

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
    .details = "INPUTS is runs such as `12R 14RJ 1RD 3.`: a count of ticks, then L, R, U (up), "
               "V (down), J (jump) and D (dash), or a dot for none; - reads them from standard "
               "input. Prints `goal`, `dead` or `alive`, then the tick, x, y and SP. Exits 0 only "
               "on `goal`.",
    .least_arguments = 2,
    .most_arguments = INT32_MAX,
    .options = OPTIONS,
    .run = run,
};
