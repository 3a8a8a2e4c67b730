#include "cli/delivery.h"

#include <unistd.h>

#include "base/file.h"

// In the order of FORMAT_CHOICES.
static Writer *const WRITERS[] = {text_report_write, text_report_write_short,
                                  json_report_write, sarif_write,
                                  github_write,      gitlab_write,
                                  junit_write};

static bool parse_baseline(Invocation *invocation, const char *path, Slice bytes,
                           Baseline *baseline) {
    const Source source = source_make(invocation->arena, path, bytes);
    Failure failure;
    const bool read = baseline_read(invocation->arena, &source, baseline, &failure);
    if (!read) complain_of(invocation, &(Failures){&failure, 1, 1});
    return read;
}

// Why a file that is there must not be replaced by a report or a baseline, or NULL.
static const char *reason_to_keep(Invocation *invocation, const char *path) {
    Arena *arena = invocation->arena;
    const char *real = file_real_path(arena, path), *absolute = path_absolute(arena, path);
    Slice bytes = {0};
    if (file_read(arena, path, &bytes) || bytes.length == 0) return NULL;
    FOR_EACH (const char *const, named, &invocation->arguments)
        if (strcmp(file_real_path(arena, *named), real) == 0)
            return "it is one of the files to check";
    const Config *config = finder_config(&invocation->finder, path_folder(arena, absolute));
    bool holds_settings = strcmp(path_name(real), SETTINGS_FILE) == 0;
    FOR_EACH (const Config *const, loaded, &invocation->finder.loaded)
        holds_settings |= config_folder_using(arena, *loaded, absolute) != NULL;
    if (holds_settings) return "it holds settings";
    if (config->failures.count > 0)
        return "the settings for its folder are broken, so it may be a level";
    const Source source = source_make(arena, path, bytes);
    return discover_claim(config, absolute, NULL) == CLAIM_CERTAIN ||
                   !document_doubt(arena, &config->settings, &source)
               ? "it is a level"
               : NULL;
}

static bool may_write(Invocation *invocation, const char *option) {
    const char *path = option_value(invocation, option);
    const char *reason = path ? reason_to_keep(invocation, path) : NULL;
    if (reason) complain(invocation, "--%s would overwrite %s: %s", option, path, reason);
    return !reason;
}

static bool output_spares(Invocation *invocation, const char *baseline_option) {
    const char *output = option_value(invocation, "output"),
               *path = option_value(invocation, baseline_option);
    const bool same = output && path &&
                      strcmp(file_real_path(invocation->arena, path),
                             file_real_path(invocation->arena, output)) == 0;
    if (same) complain(invocation, "--output would overwrite %s: it is the baseline", output);
    return !same;
}

bool check_destinations(Invocation *invocation) {
    return may_write(invocation, "output") && may_write(invocation, "write-baseline") &&
           output_spares(invocation, "baseline") && output_spares(invocation, "write-baseline");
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
    if (summarised && writer == text_report_write) terminal_write_summary(out, report, style);
    if (summarised && (to_file || writer == text_report_write_short || writer == github_write))
        terminal_write_summary(&notes, report, style_for(invocation, STDERR_FILENO));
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
    for (FindingWalk walk = {.report = report}; report_walk_next(&walk);)
        if (report_fails_on(report, walk.finding->severity)) return EXIT_FINDINGS;
    return EXIT_PASSED;
}
