// `hoplint check`: finds the levels, lints them on every core, and delivers the report.
#include "cli/check.h"

#include "cli/batches.h"
#include "cli/delivery.h"
#include "cli/destinations.h"
#include "cli/game_options.h"
#include "cli/inputs.h"
#include "cli/rule_ids.h"
#include "cli/streams.h"
#include "lint/dependents.h"

static const Option OPTIONS[] = {
    {.name = "format", .value = DELIVERY_FORMATS, .help = "how to report; the default is text"},
    OPTION_OUTPUT,
    {.name = "select",
     .value = "RULES",
     .help = "run only these rules; separate them with commas, and use * for any letters"},
    {.name = "ignore", .value = "RULES", .help = "do not run these rules"},
    {.name = "fail-on",
     .value = "never|note|warning|error",
     .help = "the least severity that gives exit status 1; the default is error"},
    {.name = "baseline",
     .value = "FILE",
     .help = "leave out the findings that this file lists, so that only new ones fail"},
    {.name = "write-baseline",
     .value = "FILE",
     .help = "list the findings in this file, and then use it as the baseline"},
    OPTION_GAME,
    OPTION_GAME_TICKS,
    OPTION_GAME_TIMEOUT,
    OPTION_RUNS,
    OPTION_STDIN_FILENAME,
    {.name = "only-levels",
     .help = "pass over named files that are not levels, and pass if none is left; a named "
             "settings file stands for every level under it, and a tileset or a scene for the maps "
             "that use it"},
    {.name = "jobs",
     .value = "N",
     .help = "how many threads to use, or games to run; the default is one for each core"},
    {.name = "quiet", .help = "print the findings, and no summary or progress"},
    {0},
};

static ExitStatus run(Invocation *invocation) {
    Batch batch;
    if (!batches_begin(invocation, &batch)) return EXIT_TROUBLE;

    GamePlan plan;
    if (!game_options_read(invocation, &plan)) return EXIT_TROUBLE;

    Discovery discovery = batches_discover(invocation);
    if (discovery.only_levels) dependents_discover(&discovery, &invocation->arguments);
    batch.discovery = &discovery;
    batch.plan = plan.options.command ? &plan : NULL;

    // These checks follow discovery, which loads the settings that they consult.
    Baseline baseline = {0};
    const bool ready = destinations_are_safe(invocation) &&
                       delivery_load_baseline(invocation, &baseline) &&
                       rule_ids_read(invocation, "select", &batch.selection.select) &&
                       rule_ids_read(invocation, "ignore", &batch.selection.ignore) &&
                       inputs_read_stdin(invocation, &discovery, &batch.standard_input);
    if (!ready) return streams_complain_of_all(invocation, &discovery.failures);

    Report report = batches_run(invocation, &batch);
    const Failure unstored = game_options_store(invocation, &plan, &report);
    if (unstored.message) PUSH(invocation->arena, &report.failures, unstored);
    const ExitStatus status = delivery_finish(invocation, &baseline, &report);

    batches_end(&batch);
    return status;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .arguments = "[PATH...]",
    .summary = "Lint levels",
    .details = "A PATH is a level's file, a folder to search, or - for standard input. The "
               "default is the working folder.",
    .most_arguments = INT32_MAX,
    .options = OPTIONS,
    .run = run,
};
