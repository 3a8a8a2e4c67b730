// The `github` format: workflow commands, which GitHub Actions shows as annotations.
#include "base/path.h"
#include "base/utf8.h"
#include "output/output.h"

// The signs that would end each part of a command, and so are written as in a URL.
static const char IN_PROPERTY[] = "%\r\n:,";
static const char IN_MESSAGE[] = "%\r\n";

typedef struct {
    Severity severity;
    const char *title, *message;
    const char *path;    // may be NULL
    Position start, end; // line 0: the whole file
} Annotation;

static const char *escape(Arena *arena, const char *text, const char *signs) {
    Buffer escaped = {.arena = arena};
    for (const char *at = text; *at; at++)
        buffer_printf(&escaped, strchr(signs, *at) ? "%%%02X" : "%c", *at);
    return utf8_printable(arena, buffer_slice(&escaped));
}

// ::error file=a.txt,line=3,col=7,endLine=3,endColumn=8,title=hoplint (soft-lock)::the message
static void annotate(Buffer *out, const Annotation *annotation) {
    Arena scratch = {0};
    const Severity severity = annotation->severity;
    buffer_printf(out, "::%s ",
                  severity == SEVERITY_NOTE ? "notice" : SETTINGS_SEVERITY_NAMES[severity]);

    if (annotation->path) {
        const char *path = path_from_here(&scratch, annotation->path);
        buffer_printf(out, "file=%s,", escape(&scratch, path, IN_PROPERTY));
    }

    // GitHub takes columns only within one line.
    const Position start = annotation->start, end = annotation->end;
    if (start.line > 0 && end.line > start.line)
        buffer_printf(out, "line=%d,endLine=%d,", start.line, end.line);
    else if (start.line > 0)
        buffer_printf(out, "line=%d,col=%d,endLine=%d,endColumn=%d,", start.line, start.column,
                      end.line, end.column);

    buffer_printf(out, "title=%s::%s\n", escape(&scratch, annotation->title, IN_PROPERTY),
                  escape(&scratch, annotation->message, IN_MESSAGE));
    arena_free(&scratch);
}

void github_write(Buffer *out, const Report *report, Style style) {
    (void)style;
    FOR_EACH (const Failure, failure, &report->failures) {
        const Annotation annotation = {
            .severity = SEVERITY_ERROR,
            .title = "hoplint",
            .message = failure->message,
            .path = failure->path,
            .start = failure->start,
            .end = failure->end,
        };
        annotate(out, &annotation);
    }

    FindingWalk walk = {.report = report};
    while (report_walk_next(&walk)) {
        const Finding *finding = walk.finding;
        const Annotation annotation = {
            .severity = finding->severity,
            .title = text_format(out->arena, "hoplint (%s)", finding->rule->id),
            .message = report_finding_text(out->arena, finding, "\n"),
            .path = walk.file->path,
            .start = finding->start,
            .end = finding->end,
        };
        annotate(out, &annotation);
    }
}
