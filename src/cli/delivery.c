#include "cli/delivery.h"

#include <assert.h>

#include "base/file.h"
#include "cli/streams.h"
#include "lint/legend_gaps.h"

// In the order of DELIVERY_FORMATS.
static Writer *const WRITERS[] = {text_report_write, text_report_write_short,
                                  json_report_write, sarif_write,
                                  github_write,      gitlab_write,
                                  junit_write};

static bool parse_baseline(Invocation *invocation, const char *path, Slice bytes,
                           Baseline *baseline) {
    const Source source = source_make(invocation->arena, path, bytes);
    Failure failure;
    if (baseline_read(invocation->arena, &source, baseline, &failure)) return true;

    streams_complain_of(invocation, failure);
    return false;
}

bool delivery_load_baseline(Invocation *invocation, Baseline *baseline) {
    const char *path = invocation_option(invocation, "baseline");
    if (!path || invocation_option(invocation, "write-baseline")) return true;

    Slice bytes = {0};
    const char *error = file_read(invocation->arena, path, &bytes);
    if (error) {
        streams_complain(invocation, "cannot read the baseline %s: %s", path, error);
        return false;
    }
    return parse_baseline(invocation, path, bytes, baseline);
}

// Writes the report's findings as a baseline, which then becomes this run's own.
static void save_baseline(Invocation *invocation, const char *path, Baseline *baseline,
                          Report *report) {
    Arena *arena = invocation->arena;
    const Slice text = baseline_text(arena, report, path);

    // A run that missed some levels would write a baseline without their findings.
    const char *error =
        report->failures.count > 0 ? "the run was not complete" : file_replace(arena, path, text);
    if (error) {
        const char *message = text_format(arena, "the baseline was not written: %s", error);
        PUSH(arena, &report->failures, (Failure){.path = path, .message = message});
        return;
    }
    parse_baseline(invocation, path, text, baseline);
}

const char *delivery_file(const Invocation *invocation) {
    const char *path = invocation_option(invocation, "output");
    return path && strcmp(path, "-") != 0 ? path : NULL;
}

bool delivery_send(Invocation *invocation, Buffer *out, Slice notes) {
    const char *path = delivery_file(invocation);
    const char *error = path ? file_replace(invocation->arena, path, buffer_slice(out)) : NULL;
    const bool flushed =
        streams_flush(invocation) && (path || streams_write(invocation, buffer_slice(out)));
    buffer_free(out);

    streams_write_error(notes);
    if (error) streams_complain(invocation, "cannot write %s: %s", path, error);
    return flushed && !error;
}

static bool write_report(Invocation *invocation, Report *report) {
    const int32_t format = invocation_choice(invocation, "format", 0);
    assert(format < COUNT_OF(WRITERS));
    Writer *const writer = WRITERS[format];
    const bool to_file = delivery_file(invocation);

    // The other formats promise every level its own findings.
    if (writer == text_report_write || writer == github_write)
        legend_gaps_sum_up(invocation->arena, report);

    Buffer out = buffer_on_heap(invocation->arena);
    const Style style = streams_style(invocation, to_file ? STREAMS_FILE : STREAM_OUTPUT);
    writer(&out, report, style);

    // Formats for programs keep their stream to themselves, so the summary goes to standard error.
    Buffer notes = {.arena = invocation->arena};
    terminal_write_warnings(&notes, report, streams_style(invocation, STREAM_ERRORS));
    if (!invocation_option(invocation, "quiet")) {
        const bool is_line_format = writer == text_report_write_short || writer == github_write;
        if (writer == text_report_write) terminal_write_summary(&out, report, style);
        if (to_file || is_line_format)
            terminal_write_summary(&notes, report, streams_style(invocation, STREAM_ERRORS));
    }

    return delivery_send(invocation, &out, buffer_slice(&notes));
}

ExitStatus delivery_finish(Invocation *invocation, Baseline *baseline, Report *report) {
    const char *new_baseline = invocation_option(invocation, "write-baseline");
    if (new_baseline) save_baseline(invocation, new_baseline, baseline, report);
    if (baseline->folder) baseline_apply(invocation->arena, baseline, report);

    // The choices of --fail-on are in the order of Severity.
    report->fail_on = (Severity)invocation_choice(invocation, "fail-on", SEVERITY_ERROR);
    const bool written = write_report(invocation, report);
    if (!written || report->failures.count > 0)
        return streams_complain_of_all(invocation, &report->failures);

    FindingWalk walk = {.report = report};
    while (report_walk_next(&walk))
        if (report_fails_on(report, walk.finding->severity)) return EXIT_FINDINGS;
    return EXIT_PASSED;
}
