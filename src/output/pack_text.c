// `report` in the terminal: the table, the breaks in the curve, and what has changed.
#include "base/utf8.h"
#include "output/pack_formats.h"
#include "output/pack_words.h"

static Ink ink_of(const PackLevel *level, PackColumn column) {
    const Verdict verdict = level->report->verdict;
    if (column == COLUMN_VERDICT)
        return verdict == VERDICT_COMPLETABLE || verdict == VERDICT_OPEN ? INK_GREEN : INK_RED;
    if (column == COLUMN_CURVE) return level->bend == BEND_SPIKE ? INK_RED : INK_CYAN;
    if (column != COLUMN_FINDINGS) return INK_PLAIN;

    Severity gravest = SEVERITY_ERROR;
    while (gravest > SEVERITY_OFF && pack_count_findings(level, gravest) == 0)
        gravest--;
    return terminal_severity_ink(gravest);
}

// `level` is NULL for the headings.
static void write_row(Buffer *out, const PackRow *row, const PackLevel *level,
                      const int32_t *widths, Style style) {
    for (PackColumn column = 0; column < COLUMN_COUNT; column++) {
        const int32_t padding = widths[column] - utf8_width(slice_of(row->cells[column]));
        const bool is_number = pack_words_is_number(column);

        if (is_number) buffer_repeat(out, ' ', padding);
        terminal_paint(out, style, level ? ink_of(level, column) : INK_BOLD, row->cells[column]);
        if (column + 1 < COLUMN_COUNT) buffer_repeat(out, ' ', 2 + (is_number ? 0 : padding));
    }
    buffer_puts(out, "\n");
}

static void write_table(Buffer *out, const Pack *pack, Style style) {
    VEC(PackRow) rows = {0};
    PUSH(out->arena, &rows, PACK_WORDS_HEADINGS);
    FOR_EACH (const PackLevel, level, &pack->levels)
        PUSH(out->arena, &rows, pack_words_row(out->arena, level));

    int32_t widths[COLUMN_COUNT] = {0};
    FOR_EACH (const PackRow, row, &rows)
        for (PackColumn column = 0; column < COLUMN_COUNT; column++)
            widths[column] = max_int(widths[column], utf8_width(slice_of(row->cells[column])));

    for (int32_t i = 0; i < rows.count; i++)
        write_row(out, &rows.items[i], i > 0 ? &pack->levels.items[i - 1] : NULL, widths, style);
    buffer_puts(out, "\n");
}

static void write_bends(Buffer *out, const Pack *pack, Style style) {
    const size_t start = out->length;
    FOR_EACH (const PackLevel, level, &pack->levels) {
        if (level->bend == BEND_NONE) continue;
        terminal_paint(out, style, ink_of(level, COLUMN_CURVE), curve_bend_name(level->bend));
        buffer_printf(out, " at %s: %s\n", pack_label(out->arena, level),
                      pack_words_bend(out->arena, level));
    }
    if (out->length > start) buffer_puts(out, "\n");
}

static void write_changes(Buffer *out, const Comparison *comparison, Style style) {
    Arena *arena = out->arena;
    terminal_paint(out, style, INK_BOLD,
                   text_format(arena, "Against %s: %s.",
                               utf8_printable(arena, slice_of(comparison->path)),
                               pack_words_changes(arena, comparison)));
    buffer_puts(out, "\n");

    FOR_EACH (const Change, change, &comparison->changes) {
        buffer_printf(out, "%s %s\n", comparison_kind_name(change->kind),
                      pack_label(arena, change->after ? change->after : change->before));
        if (change->moved) buffer_printf(out, "  was %s\n", pack_label(arena, change->before));

        const Strings phrases = pack_words_change(arena, change);
        FOR_EACH (const char *const, phrase, &phrases)
            buffer_printf(out, "  %s\n", *phrase);
    }
    buffer_puts(out, "\n");
}

void pack_text_write(Buffer *out, const Pack *pack, const Comparison *comparison, Style style) {
    // Failures are the command's to tell, on standard error.
    const Strings gaps = pack_words_gaps(out->arena, &(Report){.files = pack->report.files});
    FOR_EACH (const char *const, gap, &gaps)
        buffer_printf(out, "%s\n", *gap);
    if (pack->levels.count == 0) return;

    write_table(out, pack, style);
    write_bends(out, pack, style);
    if (comparison) write_changes(out, comparison, style);
    buffer_printf(out, "%s.\n", pack_words_summary(out->arena, pack));
}
