#include "cli/batches.h"

#include "base/stream.h"
#include "base/thread.h"
#include "cli/arguments.h"
#include "cli/progress.h"

enum { MOST_JOBS = 1024 };

bool batches_begin(Invocation *invocation, Batch *batch) {
    uint64_t threads = (uint64_t)thread_count_cores();
    if (!arguments_number(invocation, "jobs", 1, MOST_JOBS, &threads)) return false;

    *batch = (Batch){.threads = (int32_t)threads,
                     .workspaces = NEW_ARRAY(invocation->arena, Workspace, threads)};
    return true;
}

Discovery batches_discover(Invocation *invocation) {
    Discovery discovery = {.finder = &invocation->finder,
                           .only_levels = invocation_option(invocation, "only-levels"),
                           .stdin_name = invocation_option(invocation, "stdin-filename")};
    if (invocation->arguments.count == 0)
        PUSH(invocation->arena, &invocation->arguments, discovery.stdin_name ? "-" : ".");
    discover_levels(&discovery, &invocation->arguments);
    return discovery;
}

Report batches_run(Invocation *invocation, const Batch *batch) {
    Arena *arena = invocation->arena;
    const bool shows_progress =
        stream_is_terminal(STREAM_ERRORS) && !invocation_option(invocation, "quiet");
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

void batches_end(const Batch *batch) {
    for (int32_t i = 0; i < batch->threads; i++)
        workspace_free(&batch->workspaces[i]);
}
