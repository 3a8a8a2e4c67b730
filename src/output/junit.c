// The `junit` format: a test for each level, which fails on a finding at or above --fail-on. What
// kept the run from its job is a test in error.
#include "output/output.h"
#include "output/xml.h"

// Returns the first of the findings that fail, or of those that do not; NULL if there is none.
static const Finding *list_findings(Buffer *lines, const FindingWalk *at, bool failing) {
    const Finding *first = NULL;
    FOR_EACH (const Finding, finding, &at->level->findings) {
        if (report_fails_on(at->report, finding->severity) != failing) continue;
        if (!first) first = finding;
        buffer_printf(
            lines, "%s\n",
            xml_text(lines->arena, text_format(lines->arena, "%s:%d:%d: %s[%s]: %s", at->file->path,
                                               finding->start.line, finding->start.column,
                                               SEVERITY_NAMES[finding->severity], finding->rule->id,
                                               report_finding_text(lines->arena, finding, "; "))));
    }
    return first;
}

// Names must differ, so each has the level's number. Returns whether the test fails.
static bool write_case(Buffer *out, const FindingWalk *at) {
    Arena scratch = {0};
    Buffer failing = {.arena = &scratch}, others = {.arena = &scratch};
    const char *path = xml_text(&scratch, at->file->path), *name = at->level->name;
    const Finding *first = list_findings(&failing, at, true);
    buffer_printf(out, "<testcase classname=\"%s\" file=\"%s\" name=\"%s, level %d%s%s\">", path,
                  path, path, at->level->number, name ? ": " : "",
                  name ? xml_text(&scratch, name) : "");
    if (first)
        buffer_printf(out, "<failure type=\"%s\" message=\"%s\">%s</failure>", first->rule->id,
                      xml_text(&scratch, first->message), failing.bytes);
    if (list_findings(&others, at, false))
        buffer_printf(out, "<system-out>%s</system-out>", others.bytes);
    buffer_puts(out, "</testcase>\n");
    arena_free(&scratch);
    return first;
}

void junit_write(Buffer *out, const Report *report, Style style) {
    (void)style;
    Buffer cases = {.arena = out->arena};
    int32_t failed = 0, errors = 0;
    FOR_EACH (const FileReport, file, &report->files)
        FOR_EACH (const LevelReport, level, &file->levels)
            failed +=
                write_case(&cases, &(FindingWalk){.report = report, .file = file, .level = level});
    FOR_EACH (const Failure, failure, &report->failures) {
        const char *path = xml_text(out->arena, failure->path ? failure->path : "hoplint"),
                   *message = xml_text(out->arena, failure->message);
        buffer_printf(&cases,
                      "<testcase classname=\"%s\" name=\"%s, error %d\"><error "
                      "message=\"%s\">%s</error></testcase>\n",
                      path, path, ++errors, message, message);
    }
    const char *counts =
        text_format(out->arena, "name=\"hoplint\" tests=\"%d\" failures=\"%d\" errors=\"%d\"",
                    report_totals(report).levels + errors, failed, errors);
    buffer_printf(out,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites %s>\n<testsuite %s>\n",
                  counts, counts);
    buffer_add(out, buffer_slice(&cases));
    buffer_puts(out, "</testsuite>\n</testsuites>\n");
}
