// `report --format markdown`, for a pull request: what has changed comes first, and a long table is
// folded away.
#include <ctype.h>

#include "base/utf8.h"
#include "output/pack_formats.h"
#include "output/pack_words.h"

enum { MOST_ROWS_UNFOLDED = 30 };

// The user's text, as code: there a forge makes no links, mentions or emoji of it. Parsers differ
// on backticks and bars in a table's code spans, but not on character references.
static const char *code(Arena *arena, const char *text) {
    if (!strpbrk(text, "`|\\<&")) return text_format(arena, "`%s`", text);

    Buffer out = {.arena = arena};
    buffer_puts(&out, "<code>");
    for (const char *at = text; *at; at++) {
        if (ispunct((uint8_t)*at))
            buffer_printf(&out, "&#%d;", *at);
        else
            buffer_repeat(&out, *at, 1);
    }
    buffer_puts(&out, "</code>");
    return buffer_text(&out);
}

static const char *label(Arena *arena, const PackLevel *level) {
    return code(arena, pack_label(arena, level));
}

static void write_changes(Buffer *out, const Comparison *comparison) {
    Arena *arena = out->arena;
    buffer_printf(out, "\nAgainst %s: %s.\n",
                  code(arena, utf8_printable(arena, slice_of(comparison->path))),
                  pack_words_changes(arena, comparison));
    if (comparison->changes.count > 0) buffer_puts(out, "\n");

    FOR_EACH (const Change, change, &comparison->changes) {
        buffer_printf(out, "- **%s** %s\n", comparison_kind_name(change->kind),
                      label(arena, change->after ? change->after : change->before));
        if (change->moved) buffer_printf(out, "  - was %s\n", label(arena, change->before));

        const Strings phrases = pack_words_change(arena, change);
        FOR_EACH (const char *const, phrase, &phrases)
            buffer_printf(out, "  - %s\n", *phrase);
    }
}

static void write_bends(Buffer *out, const Pack *pack) {
    const char *heading = "\nThe curve breaks:\n\n";
    FOR_EACH (const PackLevel, level, &pack->levels) {
        if (level->bend == BEND_NONE) continue;
        buffer_printf(out, "%s- **%s** at %s: %s\n", heading, curve_bend_name(level->bend),
                      label(out->arena, level), pack_words_bend(out->arena, level));
        heading = "";
    }
}

static void write_row(Buffer *out, const PackRow *row) {
    for (PackColumn column = 0; column < COLUMN_COUNT; column++)
        buffer_printf(out, "| %s ", row->cells[column]);
    buffer_puts(out, "|\n");
}

static void write_table(Buffer *out, const Pack *pack) {
    const bool folded = pack->levels.count > MOST_ROWS_UNFOLDED;
    buffer_puts(out, folded ? "\n<details><summary>Every level</summary>\n\n" : "\n");

    write_row(out, &PACK_WORDS_HEADINGS);
    for (PackColumn column = 0; column < COLUMN_COUNT; column++)
        buffer_puts(out, pack_words_is_number(column) ? "|--:" : "|---");
    buffer_puts(out, "|\n");

    FOR_EACH (const PackLevel, level, &pack->levels) {
        PackRow row = pack_words_row(out->arena, level);
        row.cells[COLUMN_LEVEL] = code(out->arena, row.cells[COLUMN_LEVEL]);
        write_row(out, &row);
    }
    if (folded) buffer_puts(out, "\n</details>\n");
}

void pack_markdown_write(Buffer *out, const Pack *pack, const Comparison *comparison, Style style) {
    (void)style;
    buffer_printf(out, "### hoplint report\n\n%s.\n", pack_words_summary(out->arena, pack));

    const Strings gaps = pack_words_gaps(out->arena, &pack->report);
    if (gaps.count > 0) buffer_puts(out, "\nNot in this report:\n\n");
    FOR_EACH (const char *const, gap, &gaps)
        buffer_printf(out, "- %s\n", code(out->arena, *gap));

    if (comparison) write_changes(out, comparison);
    write_bends(out, pack);
    if (pack->levels.count > 0) write_table(out, pack);
}
