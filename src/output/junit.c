// The `junit` format: a test for each level, which fails on a finding at or above --fail-on. What
// kept the run from its job is a test in error.
#include "base/path.h"
#include "output/output.h"
#include "output/xml.h"

// Returns the first of the findings that fail, or of those that do not; NULL if there is none.
static const Finding *list_findings(Buffer *lines, const FindingWalk *at, bool failing) {
    Arena *arena = lines->arena;
    const char *path = path_from_here(arena, at->file->path);
    const Finding *first = NULL;
    FOR_EACH (const Finding, finding, &at->level->findings) {
        if (report_fails_on(at->report, finding->severity) != failing) continue;
        if (!first) first = finding;

        const char *line =
            text_format(arena, "%s:%d:%d: %s[%s]: %s", path, finding->start.line,
                        finding->start.column, SETTINGS_SEVERITY_NAMES[finding->severity],
                        finding->rule->id, report_finding_text(arena, finding, "; "));
        buffer_printf(lines, "%s\n", xml_text(arena, line));
    }
    return first;
}

// Names must differ, so each has the level's number. Returns whether the test fails.
static bool write_level_case(Buffer *out, const FindingWalk *at) {
    Arena scratch = {0};
    const char *path = xml_text(&scratch, path_from_here(&scratch, at->file->path));
    buffer_printf(out, "<testcase classname=\"%s\" file=\"%s\" name=\"%s, level %d", path, path,
                  path, at->level->number);
    if (at->level->name) buffer_printf(out, ": %s", xml_text(&scratch, at->level->name));
    buffer_puts(out, "\">");

    Buffer failing = {.arena = &scratch};
    const Finding *first_failing = list_findings(&failing, at, true);
    if (first_failing)
        buffer_printf(
            out, "<failure type=\"%s\" message=\"%s\">%s</failure>", first_failing->rule->id,
            xml_text(&scratch, report_finding_message(&scratch, first_failing)), failing.bytes);

    Buffer others = {.arena = &scratch};
    if (list_findings(&others, at, false))
        buffer_printf(out, "<system-out>%s</system-out>", others.bytes);

    buffer_puts(out, "</testcase>\n");
    arena_free(&scratch);
    return first_failing != NULL;
}

static void write_error_case(Buffer *out, const Failure *failure, int32_t number) {
    const char *place = failure->path ? path_from_here(out->arena, failure->path) : "hoplint";
    const char *path = xml_text(out->arena, place);
    const char *message = xml_text(out->arena, failure->message);
    buffer_printf(out, "<testcase classname=\"%s\" name=\"%s, error %d\">", path, path, number);
    buffer_printf(out, "<error message=\"%s\">%s</error></testcase>\n", message, message);
}

void junit_write(Buffer *out, const Report *report, Style style) {
    (void)style;

    // The cases are written aside, since the tags before them give their counts.
    Buffer cases = buffer_on_heap(out->arena);
    int32_t failed = 0;
    FOR_EACH (const FileReport, file, &report->files) {
        FOR_EACH (const LevelReport, level, &file->levels) {
            const FindingWalk at = {.report = report, .file = file, .level = level};
            if (write_level_case(&cases, &at)) failed++;
        }
    }
    const int32_t errors = report->failures.count;
    for (int32_t i = 0; i < errors; i++)
        write_error_case(&cases, &report->failures.items[i], i + 1);

    const int32_t tests = report_totals(report).levels + errors;
    const char *counts =
        text_format(out->arena, "name=\"hoplint\" tests=\"%d\" failures=\"%d\" errors=\"%d\"",
                    tests, failed, errors);
    buffer_puts(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    buffer_printf(out, "<testsuites %s>\n<testsuite %s>\n", counts, counts);
    buffer_add(out, buffer_slice(&cases));
    buffer_puts(out, "</testsuite>\n</testsuites>\n");
    buffer_free(&cases);
}
