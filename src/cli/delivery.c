#include "cli/delivery.h"

#include <unistd.h>

#include "base/file.h"

// In the order of FORMAT_CHOICES.
static Writer *const WRITERS[] = {write_text,   write_short,  write_json, write_sarif,
                                  write_github, write_gitlab, write_junit};

static bool parse_baseline(Invocation *invocation, const char *path, Slice bytes,
                           Baseline *baseline) {
    const Source source = source_make(invocation->arena, path, bytes);
    Failure failure;
    const bool read = baseline_read(invocation->arena, &source, baseline, &failure);
    if (!read) complain_of(invocation, &(Failures){&failure, 1, 1});
    return read;
}

bool load_baseline(Invocation *invocation, Baseline *baseline) {
    const char *path = option_value(invocation, "baseline");
    if (!path || option_value(invocation, "write-baseline")) return true;
    Slice bytes = {0};
    const char *error = file_read(invocation->arena, path, &bytes);
    if (error) complain(invocation, "cannot read the baseline %s: %s", path, error);
    return !error && parse_baseline(invocation, path, bytes, baseline);
}

// A run that missed some levels would write a baseline without their findings.
static void save_baseline(Invocation *invocation, const char *path, Baseline *baseline,
                          Report *report) {
    Arena *arena = invocation->arena;
    const Slice text = baseline_text(arena, report, path);
    const char *error =
        report->failures.count > 0 ? "the run was not complete" : file_replace(arena, path, text);
    if (error)
        PUSH(arena, &report->failures,
             (Failure){.path = path,
                       .message = text_format(arena, "the baseline was not written: %s", error)});
    else
        parse_baseline(invocation, path, text, baseline);
}

// Formats for programs keep standard output to themselves, so their summary goes to standard error.
static bool write_report(Invocation *invocation, const Report *report) {
    Writer *const writer = WRITERS[option_choice(invocation, "format", 0)];
    const char *path = option_value(invocation, "output");
    const bool to_file = path && strcmp(path, "-") != 0,
               summarised = !option_value(invocation, "quiet");
    Buffer file = {.arena = invocation->arena}, notes = {.arena = invocation->arena};
    Buffer *out = to_file ? &file : &invocation->out;
    const Style style = style_for(invocation, to_file ? -1 : STDOUT_FILENO);
    writer(out, report, style);
    if (summarised && writer == write_text) write_summary(out, report, style);
    if (summarised && (to_file || writer == write_short || writer == write_github))
        write_summary(&notes, report, style_for(invocation, STDERR_FILENO));
    const char *error = to_file ? file_replace(invocation->arena, path, buffer_slice(&file)) : NULL;
    const bool flushed = flush_output(invocation);
    write_error_stream(buffer_slice(&notes));
    if (error) complain(invocation, "cannot write %s: %s", path, error);
    return flushed && !error;
}

ExitStatus deliver_report(Invocation *invocation, Baseline *baseline, Report *report) {
    const char *new_baseline = option_value(invocation, "write-baseline");
    if (new_baseline) save_baseline(invocation, new_baseline, baseline, report);
    if (baseline->folder) baseline_apply(invocation->arena, baseline, report);
    report->fail_on = (Severity)option_choice(invocation, "fail-on", SEVERITY_ERROR);
    if (!write_report(invocation, report) || report->failures.count > 0)
        return complain_of(invocation, &report->failures);
    for (FindingWalk walk = {.report = report}; walk_next(&walk);)
        if (report_fails_on(report, walk.finding->severity)) return EXIT_FINDINGS;
    return EXIT_PASSED;
}
