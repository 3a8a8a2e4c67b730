// `hoplint check`: finds the levels, lints them on every core, and delivers the report.
#include "cli/check.h"

#include <unistd.h>

#include "base/thread.h"
#include "cli/arguments.h"
#include "cli/delivery.h"
#include "cli/destinations.h"
#include "cli/game_options.h"
#include "cli/inputs.h"
#include "cli/progress.h"
#include "cli/rule_ids.h"
#include "cli/streams.h"
#include "lint/dependents.h"

enum { MOST_JOBS = 1024 };

static const Option OPTIONS[] = {
    {.name = "format", .value = DELIVERY_FORMATS, .help = "how to report; the default is text"},
    {.name = "output",
     .value = "FILE",
     .help = "write the report to a file instead of standard output"},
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

static Report run_batch(Invocation *invocation, const Batch *batch) {
    Arena *arena = invocation->arena;
    const bool shows_progress = isatty(STDERR_FILENO) && !invocation_option(invocation, "quiet");
    Report report = shows_progress ? progress_lint(arena, *batch) : batch_lint(arena, batch);

    // A run that checked nothing must not pass, unless a hook had no level to pass on.
    const bool found_nothing = report_totals(&report).levels == 0 && report.failures.count == 0;
    if (found_nothing && !batch->discovery->only_levels) {
        const Failure none = {.message = "no level found",
                              .help = "name a level's file, or run `hoplint init` to say which "
                                      "files are levels and what their characters mean"};
        PUSH(invocation->arena, &report.failures, none);
    }
    return report;
}

static ExitStatus run(Invocation *invocation) {
    uint64_t threads = (uint64_t)thread_count_cores();
    if (!arguments_number(invocation, "jobs", 1, MOST_JOBS, &threads)) return EXIT_TROUBLE;

    GamePlan plan;
    if (!game_options_read(invocation, &plan)) return EXIT_TROUBLE;

    Discovery discovery = {.finder = &invocation->finder,
                           .only_levels = invocation_option(invocation, "only-levels"),
                           .stdin_name = invocation_option(invocation, "stdin-filename")};
    if (invocation->arguments.count == 0)
        PUSH(invocation->arena, &invocation->arguments, discovery.stdin_name ? "-" : ".");
    discover_levels(&discovery, &invocation->arguments);
    if (discovery.only_levels) dependents_discover(&discovery, &invocation->arguments);

    // These checks follow discovery, which loads the settings that they consult.
    Batch batch = {.discovery = &discovery,
                   .plan = plan.options.command ? &plan : NULL,
                   .threads = (int32_t)threads,
                   .workspaces = NEW_ARRAY(invocation->arena, Workspace, threads)};
    Baseline baseline = {0};
    const bool ready = destinations_are_safe(invocation) &&
                       delivery_load_baseline(invocation, &baseline) &&
                       rule_ids_read(invocation, "select", &batch.selection.select) &&
                       rule_ids_read(invocation, "ignore", &batch.selection.ignore) &&
                       inputs_read_stdin(invocation, &discovery, &batch.standard_input);
    if (!ready) return streams_complain_of_all(invocation, &discovery.failures);

    Report report = run_batch(invocation, &batch);
    const Failure unstored = game_options_store(invocation, &plan, &report);
    if (unstored.message) PUSH(invocation->arena, &report.failures, unstored);
    const ExitStatus status = delivery_finish(invocation, &baseline, &report);

    for (int32_t i = 0; i < batch.threads; i++)
        batch_free_workspace(&batch.workspaces[i]);
    return status;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .arguments = "[PATH...]",
    .summary = "Lint levels",
    .details = "A PATH is a level's file, a folder to search, or - for standard "
               "input. The default is the working folder.",
    .most_arguments = INT32_MAX,
    .options = OPTIONS,
    .run = run,
};
