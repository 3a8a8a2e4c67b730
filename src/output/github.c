// The `github` format: workflow commands, which GitHub Actions shows as annotations.
#include "base/file.h"
#include "base/utf8.h"
#include "output/output.h"

static const char *escape(Arena *arena, const char *text, const char *signs) {
    Buffer escaped = {.arena = arena};
    for (const char *at = text; *at; at++)
        buffer_printf(&escaped, strchr(signs, *at) ? "%%%02X" : "%c", *at);
    return utf8_printable(arena, buffer_slice(&escaped));
}

static void annotate(Buffer *out, Severity severity, const char *title, const Failure *what) {
    static const char IN_PROPERTY[] = "%\r\n:,", IN_MESSAGE[] = "%\r\n";
    Arena scratch = {0};
    buffer_printf(out, "::%s ", severity == SEVERITY_NOTE ? "notice" : SEVERITY_NAMES[severity]);
    if (what->path)
        buffer_printf(out, "file=%s,",
                      escape(&scratch, path_from_here(&scratch, what->path), IN_PROPERTY));
    if (what->start.line > 0 && what->end.line > what->start.line)
        buffer_printf(out, "line=%d,endLine=%d,", what->start.line, what->end.line);
    else if (what->start.line > 0)
        buffer_printf(out, "line=%d,col=%d,endLine=%d,endColumn=%d,", what->start.line,
                      what->start.column, what->end.line, what->end.column);
    buffer_printf(out, "title=%s::%s\n", escape(&scratch, title, IN_PROPERTY),
                  escape(&scratch, what->message, IN_MESSAGE));
    arena_free(&scratch);
}

void github_write(Buffer *out, const Report *report, Style style) {
    (void)style;
    FOR_EACH (const Failure, failure, &report->failures)
        annotate(out, SEVERITY_ERROR, "hoplint", failure);
    for (FindingWalk walk = {.report = report}; report_walk_next(&walk);) {
        const Finding *finding = walk.finding;
        annotate(out, finding->severity, text_format(out->arena, "hoplint (%s)", finding->rule->id),
                 &(Failure){walk.file->path, finding->start, finding->end,
                            report_finding_text(out->arena, finding, "\n"), NULL});
    }
}
