#include "engine/replay.h"
#include <unistd.h>

#include "base/file.h"
#include "cli/cli.h"

static const Option OPTIONS[] = {
    {"trace", NULL,
     "print a line for each tick instead: tick, x, y, vx, vy, grounded and SP, split by tabs"},
    LEVEL_OPTION,
    {0},
};

// Explains why a level cannot be played, if it cannot. One with no goal can.
static bool is_playable(Invocation *invocation, const Level *level) {
    const Findings findings = lint_reading(invocation->arena, level);
    Failures failures = {0};
    FOR_EACH (const Finding, finding, &findings)
        if (finding->rule->fatal && finding->rule != &RULE_GOAL_COUNT.info)
            PUSH(invocation->arena, &failures,
                 (Failure){level->source->path, finding->start, finding->end, finding->message,
                           finding->help});
    complain_of(invocation, &failures);
    return failures.count == 0;
}

static bool read_script(Invocation *invocation, Script *script) {
    Buffer words = {.arena = invocation->arena};
    for (int32_t i = 1; i < invocation->arguments.count; i++)
        buffer_printf(&words, i > 1 ? " %s" : "%s", invocation->arguments.items[i]);
    Slice text = buffer_slice(&words);
    const char *error =
        slice_is(text, "-") ? file_read_stream(invocation->arena, STDIN_FILENO, &text) : NULL;
    if (error) complain(invocation, "cannot read standard input: %s", error);
    const Source source = source_make(invocation->arena, "inputs", text);
    Problem problem;
    if (error || (source_check(invocation->arena, &source, &problem) &&
                  script_parse(invocation->arena, source.text, script, &problem)))
        return !error;
    Failure failure = source_failure(&source, problem);
    complain_of(invocation, &(Failures){&failure, 1, 1});
    return false;
}

// Keeps a value that rounds to zero from being printed with a minus sign.
static double shown(double value) {
    return value > -0.00005 && value <= 0 ? 0 : value;
}

static ExitStatus run(Invocation *invocation) {
    enum { FLUSH_AT = 1 << 16 };
    static const char *const OUTCOMES[] = {
        [STATUS_ALIVE] = "alive", [STATUS_DEAD] = "dead", [STATUS_GOAL] = "goal"};
    int32_t number = 0;
    Script script = {0};
    const Level *level = open_level(invocation, invocation->arguments.items[0], &number);
    if (!level || !is_playable(invocation, level) || !read_script(invocation, &script))
        return EXIT_TROUBLE;
    const World world = world_make(&level->settings->physics, &level->grid);
    Replay replay = replay_start(invocation->arena, &world, &script);
    const State *state = &replay.state;
    if (option_value(invocation, "trace")) {
        while (replay_tick(&replay)) {
            buffer_printf(&invocation->out, "%d\t%.4f\t%.4f\t%.4f\t%.4f\t%d\t%d\n", replay.tick,
                          shown(state->x), shown(state->y), shown(state->vx), shown(state->vy),
                          state->grounded, state->sp);
            if (invocation->out.length > FLUSH_AT && !flush_output(invocation)) return EXIT_TROUBLE;
        }
    } else {
        const Status status = replay_finish(&replay);
        buffer_printf(&invocation->out, "%s %d %.4f %.4f %d\n", OUTCOMES[status], replay.tick,
                      shown(state->x), shown(state->y), state->sp);
    }
    return state->status == STATUS_GOAL ? EXIT_PASSED : EXIT_FINDINGS;
}

const Command COMMAND_REPLAY = {
    "replay",
    "LEVEL INPUTS",
    "Play a script of inputs",
    "INPUTS is runs such as `12R 14RJ 1RD 3.`: a count of ticks, then L, R, J (jump) and D (dash), "
    "or a dot for none; - reads them from standard input. Prints `goal`, `dead` or `alive`, then "
    "the tick, x, y and SP. Exits 0 only on `goal`.",
    2,
    INT32_MAX,
    OPTIONS,
    run};
