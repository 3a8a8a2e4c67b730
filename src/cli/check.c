#include <sched.h>
#include <time.h>
#include <unistd.h>

#include "base/utf8.h"
#include "cli/delivery.h"

enum { MOST_JOBS = 1024 };

static const Option OPTIONS[] = {
    {"format", FORMAT_CHOICES, "how to report; the default is text"},
    {"output", "FILE", "write the report to a file instead of standard output"},
    {"select", "RULES",
     "run only these rules; separate them with commas, and use * for any letters"},
    {"ignore", "RULES", "do not run these rules"},
    {"fail-on", "never|note|warning|error",
     "the least severity that gives exit status 1; the default is error"},
    {"baseline", "FILE", "leave out the findings that this file lists, so that only new ones fail"},
    {"write-baseline", "FILE", "list the findings in this file, and then use it as the baseline"},
    {"stdin-filename", "NAME",
     "the name of what comes from `-`, which decides its settings and form"},
    {"only-levels", NULL,
     "pass over named files that are not levels, and pass if none is left; a named settings file "
     "stands for every level under it"},
    {"jobs", "N", "how many threads to use; the default is one for each core"},
    {"quiet", NULL, "print the findings, and no summary or progress"},
    {0},
};

static Strings known_rules(Invocation *invocation) {
    const Settings built_in = settings_initial(invocation->arena, rule_catalog());
    Strings ids = settings_rule_ids(invocation->arena, &built_in);
    FOR_EACH (const Config *const, config, &invocation->finder.loaded)
        FOR_EACH (const RuleSetting, rule, &(*config)->everything.rules)
            PUSH(invocation->arena, &ids, rule->info->id);
    return ids;
}

static bool check_rule_id(Invocation *invocation, const char *option, const char *id) {
    const Strings known = known_rules(invocation);
    const Catalog catalog = rule_catalog();
    const int32_t index = names_find(slice_of(id), known.items, catalog.count);
    if (index >= 0 && catalog.rules[index]->fatal && strcmp(option, "ignore") == 0) {
        complain(invocation,
                 "--ignore: `%s` cannot be ignored: a level that was never played does not pass",
                 id);
        return false;
    }
    FOR_EACH (const char *const, name, &known)
        if (settings_id_names_rule(id, &(RuleInfo){.id = *name})) return true;
    complain(invocation, "--%s: unknown rule %s; did you mean `%s`?", option,
             utf8_quote(invocation->arena, slice_of(id)),
             names_nearest(slice_of(id), known.items, known.count));
    return false;
}

static bool read_rule_ids(Invocation *invocation, const char *option, Strings *ids) {
    FOR_EACH (const Given, given, &invocation->given) {
        if (strcmp(given->option->name, option) != 0) continue;
        for (const char *list = given->value; *(list += strspn(list, ", "));
             list += strcspn(list, ", ")) {
            PUSH(invocation->arena, ids,
                 slice_copy(invocation->arena, (Slice){list, strcspn(list, ", ")}));
            if (!check_rule_id(invocation, option, LAST(ids))) return false;
        }
    }
    return true;
}

typedef struct {
    Arena *arena;
    struct timespec start;
    bool shown;
} Progress;

static void show_progress(void *context, int32_t done, int32_t total) {
    Progress *progress = context;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    if (now.tv_sec - progress->start.tv_sec - (now.tv_nsec < progress->start.tv_nsec) < 1) return;
    write_error_stream(slice_of(text_format(progress->arena, "\rChecking: %d of %d file%s done",
                                            done, total, plural(total))));
    progress->shown = true;
}

static Report run_batch(Invocation *invocation, Batch *batch) {
    Progress progress = {.arena = invocation->arena};
    clock_gettime(CLOCK_MONOTONIC, &progress.start);
    batch->progress =
        isatty(STDERR_FILENO) && !option_value(invocation, "quiet") ? show_progress : NULL;
    batch->progress_context = &progress;
    Report report = batch_lint(invocation->arena, batch);
    batch->progress_context = NULL;
    if (progress.shown) write_error_stream(slice_of("\r\x1b[K"));
    if (report_totals(&report).levels == 0 && report.failures.count == 0 &&
        !batch->discovery->only_levels) {
        const Failure none = {.message = "no level found",
                              .help = "name a level's file, or run `hoplint init` to say which "
                                      "files are levels and what their characters mean"};
        PUSH(invocation->arena, &report.failures, none);
    }
    return report;
}

static uint64_t count_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (uint64_t)CPU_COUNT(&cores) : 1;
}

static ExitStatus run(Invocation *invocation) {
    Discovery discovery = {.finder = &invocation->finder,
                           .only_levels = option_value(invocation, "only-levels"),
                           .stdin_name = option_value(invocation, "stdin-filename")};
    uint64_t threads = count_cores();
    if (!option_number(invocation, "jobs", 1, MOST_JOBS, &threads)) return EXIT_TROUBLE;
    if (invocation->arguments.count == 0)
        PUSH(invocation->arena, &invocation->arguments, discovery.stdin_name ? "-" : ".");
    discover_levels(&discovery, &invocation->arguments);
    Batch batch = {.discovery = &discovery,
                   .threads = (int32_t)threads,
                   .workspaces = NEW_ARRAY(invocation->arena, Workspace, threads)};
    Baseline baseline = {0};
    if (!check_destinations(invocation) || !load_baseline(invocation, &baseline) ||
        !read_rule_ids(invocation, "select", &batch.selection.select) ||
        !read_rule_ids(invocation, "ignore", &batch.selection.ignore) ||
        !read_standard_input(invocation, &discovery, &batch.standard_input))
        return complain_of(invocation, &discovery.failures);
    Report report = run_batch(invocation, &batch);
    const ExitStatus status = deliver_report(invocation, &baseline, &report);
    for (int32_t i = 0; i < batch.threads; i++)
        batch_free_workspace(&batch.workspaces[i]);
    return status;
}

const Command COMMAND_CHECK = {"check",
                               "[PATH...]",
                               "Lint levels",
                               "A PATH is a level's file, a folder to search, or - for standard "
                               "input. The default is the working folder.",
                               0,
                               INT32_MAX,
                               OPTIONS,
                               run};
