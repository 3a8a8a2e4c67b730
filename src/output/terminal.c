// What the formats for people share: colour, wrapping, failures and the summary.
#include "base/utf8.h"
#include "output/output.h"

void terminal_paint(Buffer *out, Style style, Ink ink, const char *text) {
    static const char *const CODES[] = {"", "1", "2", "1;31", "1;33", "1;36", "1;32", "1;34"};
    if (style.color && ink != INK_PLAIN && *text)
        buffer_printf(out, "\x1b[%sm%s\x1b[0m", CODES[ink], text);
    else
        buffer_puts(out, text);
}

Ink terminal_severity_ink(Severity severity) {
    static const Ink INKS[SEVERITY_COUNT] = {INK_FAINT, INK_CYAN, INK_YELLOW, INK_RED};
    return INKS[severity];
}

void terminal_write_wrapped(Buffer *out, Style style, int32_t indent, const char *text) {
    for (int32_t column = indent; *text; text += *text == ' ') {
        const Slice word = {text, strcspn(text, " ")};
        if (column > indent && column + 1 + utf8_width(word) > style.width) {
            buffer_puts(out, "\n");
            buffer_repeat(out, ' ', column = indent);
        } else if (column > indent) {
            buffer_puts(out, " ");
            column++;
        }
        buffer_add(out, word);
        column += utf8_width(word);
        text += word.length;
    }
    buffer_puts(out, "\n");
}

void terminal_write_failure(Buffer *out, const Failure *failure, Style style) {
    const char *path =
        failure->path ? utf8_printable(out->arena, slice_of(failure->path)) : "hoplint";
    terminal_paint(out, style, INK_BOLD,
                   failure->start.line > 0 ? text_format(out->arena, "%s:%d:%d: ", path,
                                                         failure->start.line, failure->start.column)
                                           : text_format(out->arena, "%s: ", path));
    terminal_paint(out, style, INK_RED, "error");
    buffer_printf(out, ": %s\n", utf8_printable(out->arena, slice_of(failure->message)));
    if (failure->help) buffer_printf(out, "  = %s\n", failure->help);
}

void terminal_write_summary(Buffer *out, const Report *report, Style style) {
    const Totals totals = report_totals(report);
    FOR_EACH (const FileReport, file, &report->files)
        if (file->skip_is_notable)
            buffer_printf(out, "Passed over %s: %s.\n",
                          utf8_printable(out->arena, slice_of(file->path)), file->skipped);
    if (totals.levels == 0 && report->failures.count > 0 && totals.skipped == 0) return;
    buffer_printf(out, "Checked %d level%s: ", totals.levels, plural(totals.levels));
    bool any = false;
    for (Severity severity = SEVERITY_ERROR; severity > SEVERITY_OFF; severity--) {
        const int64_t count = totals.findings[severity];
        if (count == 0) continue;
        if (any) buffer_puts(out, ", ");
        terminal_paint(out, style, terminal_severity_ink(severity),
                       text_format(out->arena, "%lld %s%s", (long long)count,
                                   SEVERITY_NAMES[severity], plural(count)));
        any = true;
    }
    if (!any)
        terminal_paint(out, style, report->failures.count > 0 ? INK_PLAIN : INK_GREEN,
                       "no findings");
    if (totals.silenced > 0) buffer_printf(out, "; %d silenced by `ignore`", totals.silenced);
    if (report->baselined > 0)
        buffer_printf(out, "; %d silenced by the baseline", report->baselined);
    if (totals.skipped > 0)
        buffer_printf(out, "; %d file%s passed over", totals.skipped, plural(totals.skipped));
    buffer_puts(out, report->failures.count > 0 ? "; the run was not complete.\n" : ".\n");
}
