#include "output/terminal.h"

#include "base/utf8.h"

void terminal_paint(Buffer *out, Style style, Ink ink, const char *text) {
    // The parameters of the escape sequence "select graphic rendition".
    static const char *const CODES[] = {
        [INK_BOLD] = "1",    [INK_FAINT] = "2",    [INK_RED] = "1;31",  [INK_YELLOW] = "1;33",
        [INK_CYAN] = "1;36", [INK_GREEN] = "1;32", [INK_BLUE] = "1;34",
    };

    if (style.color && ink != INK_PLAIN && *text)
        buffer_printf(out, "\x1b[%sm%s\x1b[0m", CODES[ink], text);
    else
        buffer_puts(out, text);
}

Ink terminal_severity_ink(Severity severity) {
    static const Ink INKS[SEVERITY_COUNT] = {
        [SEVERITY_OFF] = INK_FAINT,
        [SEVERITY_NOTE] = INK_CYAN,
        [SEVERITY_WARNING] = INK_YELLOW,
        [SEVERITY_ERROR] = INK_RED,
    };
    return INKS[severity];
}

void terminal_write_wrapped(Buffer *out, Style style, int32_t indent, const char *text) {
    int32_t column = indent;
    while (*text) {
        const Slice word = {.bytes = text, .length = strcspn(text, " ")};
        const int32_t width = utf8_width(word);

        // The first word of a line stays on it, however long it is.
        const bool follows_word = column > indent;
        if (follows_word && column + 1 + width > style.width) {
            buffer_puts(out, "\n");
            buffer_repeat(out, ' ', indent);
            column = indent;
        } else if (follows_word) {
            buffer_puts(out, " ");
            column++;
        }

        buffer_add(out, word);
        column += width;
        text += word.length;
        if (*text == ' ') text++;
    }
    buffer_puts(out, "\n");
}

static void write_complaint(Buffer *out, const Failure *failure, Severity severity, Style style) {
    const char *place =
        failure->path ? utf8_printable(out->arena, slice_of(failure->path)) : "hoplint";
    if (failure->start.line > 0)
        place =
            text_format(out->arena, "%s:%d:%d", place, failure->start.line, failure->start.column);

    terminal_paint(out, style, INK_BOLD, text_format(out->arena, "%s: ", place));
    terminal_paint(out, style, terminal_severity_ink(severity), SETTINGS_SEVERITY_NAMES[severity]);
    buffer_printf(out, ": %s\n", utf8_printable(out->arena, slice_of(failure->message)));
    if (failure->details) buffer_puts(out, failure->details);
    if (failure->help) buffer_printf(out, "  = %s\n", failure->help);
}

void terminal_write_failure(Buffer *out, const Failure *failure, Style style) {
    write_complaint(out, failure, SEVERITY_ERROR, style);
}

void terminal_write_warnings(Buffer *out, const Report *report, Style style) {
    FOR_EACH (const Failure, warning, &report->warnings)
        write_complaint(out, warning, SEVERITY_WARNING, style);
}

// "2 errors, 1 note". Returns false, and writes nothing, if there are no findings.
static bool write_counts(Buffer *out, const Totals *totals, Style style) {
    bool any = false;
    for (Severity severity = SEVERITY_ERROR; severity > SEVERITY_OFF; severity--) {
        const int64_t count = totals->findings[severity];
        if (count == 0) continue;

        const char *text = text_format(out->arena, "%lld %s%s", (long long)count,
                                       SETTINGS_SEVERITY_NAMES[severity], plural(count));
        if (any) buffer_puts(out, ", ");
        terminal_paint(out, style, terminal_severity_ink(severity), text);
        any = true;
    }
    return any;
}

void terminal_write_summary(Buffer *out, const Report *report, Style style) {
    FOR_EACH (const FileReport, file, &report->files) {
        if (!file->skip_is_notable) continue;
        const char *path = utf8_printable(out->arena, slice_of(file->path));
        buffer_printf(out, "Passed over %s: %s.\n", path, file->skipped);
    }

    // A run that only failed has said all that there is to say.
    const Totals totals = report_totals(report);
    const bool failed = report->failures.count > 0;
    if (failed && totals.levels == 0 && totals.skipped == 0) return;

    buffer_printf(out, "Checked %d level%s: ", totals.levels, plural(totals.levels));
    if (!write_counts(out, &totals, style))
        terminal_paint(out, style, failed ? INK_PLAIN : INK_GREEN, "no findings");

    if (totals.silenced > 0) buffer_printf(out, "; %d silenced by `ignore`", totals.silenced);
    if (report->baselined > 0)
        buffer_printf(out, "; %d silenced by the baseline", report->baselined);
    if (totals.skipped > 0)
        buffer_printf(out, "; %d file%s passed over", totals.skipped, plural(totals.skipped));
    buffer_puts(out, failed ? "; the run was not complete.\n" : ".\n");
}
