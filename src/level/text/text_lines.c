// Each line is first judged alone, and then by the lines around it.
#include "level/text/text_lines.h"

#include <assert.h>

#include "level/rows/row.h"

// A sign that the legend makes a tile starts none.
static bool starts_comment(const Settings *settings, Slice line) {
    if (!slice_starts_with(line, ";") && !slice_starts_with(line, "//")) return false;
    return legend_find(settings->legend, slice_between(line, 0, 1)) == NOT_A_TILE;
}

Slice text_lines_comment_after_tiles(const Settings *settings, Slice line) {
    const Slice none = slice_of("");
    if (settings->separator.length > 0 || !memchr(line.bytes, ' ', line.length)) return none;

    const size_t semicolon = slice_find(line, 0, slice_of(" ;"));
    const size_t slashes = slice_find(line, 0, slice_of(" //"));
    const size_t space = semicolon < slashes ? semicolon : slashes;
    if (space == line.length) return none;

    const Slice comment = slice_from(line, space + 1);
    if (!starts_comment(settings, comment)) return none;

    const RowCensus before = row_census(settings, slice_between(line, 0, space));
    return before.marks > 0 && before.tiles == before.marks ? comment : none;
}

static LineKind first_guess(const Settings *settings, Slice line) {
    line = slice_trim(line);
    if (line.length == 0) return LINE_BLANK;
    if (starts_comment(settings, line)) return LINE_COMMENT;

    const bool header =
        row_has_word(settings, line) && text_lines_comment_after_tiles(settings, line).length == 0;
    return header ? LINE_HEADER : LINE_ROW;
}

// The nearest line in a direction that is not a comment.
static int32_t neighbour(const TextLines *lines, int32_t line, int32_t direction) {
    assert(line >= 1 && line <= lines->count);
    do
        line += direction;
    while (lines->kinds[line] == LINE_COMMENT);
    return line;
}

// Whether `other` is a row, and the line is as wide: all of it, or its tiles before a note.
static bool is_row_as_wide(const TextLines *lines, int32_t line, int32_t other) {
    if (lines->kinds[other] != LINE_ROW) return false;

    const int32_t width = row_census(lines->settings, text_lines_at(lines, other)).width;
    const Slice text = text_lines_at(lines, line);
    if (row_census(lines->settings, text).width == width) return true;

    const size_t indent = (size_t)(slice_trim(text).bytes - text.bytes);
    const Slice first_word = slice_between(text, 0, slice_find(text, indent, slice_of(" ")));
    const RowCensus start = row_census(lines->settings, first_word);
    return start.width == width && start.tiles == start.marks && start.marks > 3;
}

// A line without words that still belongs to a header: a rule such as `---` under or over it, or
// a title such as `1-1` that stands apart from the grid.
static bool is_trimming(const TextLines *lines, int32_t line) {
    const int32_t above = neighbour(lines, line, -1), below = neighbour(lines, line, 1);
    if (lines->kinds[above] == LINE_ROW) return false;

    const Slice text = slice_trim(text_lines_at(lines, line));
    if (slice_is(text, "---"))
        return lines->kinds[above] == LINE_HEADER || lines->kinds[below] == LINE_HEADER;
    if (lines->kinds[below] == LINE_ROW) return false;

    int32_t next = below;
    while (next <= lines->count && lines->kinds[next] <= LINE_COMMENT)
        next++;
    if (next > lines->count || is_row_as_wide(lines, line, next)) return false;

    const RowCensus census = row_census(lines->settings, text);
    const bool dashes = census.kinds == TILE_ONE_WAY && census.air == 0 &&
                        census.marks == census.width &&
                        text.bytes == text_lines_at(lines, line).bytes;
    return 2 * census.tiles < census.marks || (dashes && lines->kinds[above] == LINE_HEADER);
}

static void classify(TextLines *lines) {
    uint8_t *kinds = lines->kinds;
    for (int32_t line = 1; line <= lines->count; line++)
        kinds[line] = (uint8_t)first_guess(lines->settings, text_lines_at(lines, line));

    for (int32_t line = 1; line <= lines->count; line++)
        if (kinds[line] == LINE_ROW && is_trimming(lines, line)) kinds[line] = LINE_HEADER;

    // A line that seems to hold a word is a row after all if it is as wide as a row that it
    // touches. That spreads, so there is a pass down and a pass up.
    for (int32_t line = 1; line <= lines->count; line++)
        if (kinds[line] == LINE_HEADER && is_row_as_wide(lines, line, neighbour(lines, line, -1)))
            kinds[line] = LINE_ROW;
    for (int32_t line = lines->count; line >= 1; line--)
        if (kinds[line] == LINE_HEADER &&
            !slice_is(slice_trim(text_lines_at(lines, line)), "---") &&
            is_row_as_wide(lines, line, neighbour(lines, line, 1)))
            kinds[line] = LINE_ROW;
}

TextLines text_lines_classify(Drafter *drafter) {
    const int32_t count = drafter->source->line_starts.count;
    TextLines lines = {.drafter = drafter,
                       .settings = drafter->settings,
                       .kinds = NEW_ARRAY(drafter->arena, uint8_t, count + 2),
                       .count = count};
    classify(&lines);
    return lines;
}
