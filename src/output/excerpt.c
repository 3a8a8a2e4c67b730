// Shows a few rows around a fault, cropped to the terminal. `^` goes under the fault, `~` under
// the places related to it, and `-` joins the two on one line:
//
//      4 | ######......###
//        |      ^------~
//        = ~ marks where the hop would land
//
// The text of a map shows nothing, so a drawing of its grid is quoted in its stead, and the rows
// are numbered with the editor's y.
#include "output/excerpt.h"

#include <assert.h>

#include "base/number.h"
#include "base/utf8.h"
#include "lint/findings.h"
#include "lint/places.h"

enum {
    ROWS_ABOVE = 2,
    ROWS_BELOW = 1,
    FARTHEST_RELATED = 8, // in lines; a place beyond is named instead of shown
    NARROWEST_GUTTER = 2,
    FRAME_WIDTH = 6, // left for the bar, and the marks of cropping
    FEWEST_COLUMNS = 20,
    LONGEST_MEASURED_LINE = 400, // in bytes
};

typedef struct {
    const Source *source;
    const Finding *finding;
    int32_t top, bottom; // the lines shown, both included
    int32_t left, right; // the columns, likewise
    int32_t gutter;      // digits in a line number
    int32_t shift;       // from a line to the number that it is given
} Excerpt;

static bool is_shown(const Excerpt *excerpt, const Related *related) {
    const Position at = related->start;
    return !related->path && at.line >= excerpt->top && at.line <= excerpt->bottom &&
           at.column >= excerpt->left && at.column <= excerpt->right;
}

// Whether most of a line's characters take two columns of the terminal, as emoji do.
static bool is_double_width(const Source *source, Slice line) {
    if (source->ascii || line.length >= LONGEST_MEASURED_LINE) return false;
    return utf8_width(line) * 2 > (int32_t)utf8_count(line) * 3;
}

static void take_in_related(Excerpt *excerpt, int32_t columns) {
    const Position at = excerpt->finding->start;
    FOR_EACH (const Related, related, &excerpt->finding->related) {
        const Position other = related->start;
        const bool near = abs(other.line - at.line) <= FARTHEST_RELATED &&
                          abs(other.column - at.column) <= columns / 2;
        if (related->path || !near) continue;

        excerpt->top = min_int(excerpt->top, other.line);
        excerpt->bottom = max_int(excerpt->bottom, other.line);
        excerpt->left = min_int(excerpt->left, other.column);
        excerpt->right = max_int(excerpt->right, other.column);
    }
}

// The rows around a fault come only from its own level.
static void take_in_context(Excerpt *excerpt, const LevelReport *level) {
    const int32_t line = excerpt->finding->start.line;
    if (line < level->first_line || line > level->last_line) return;

    const int32_t first = min_int(level->first_line, excerpt->top);
    const int32_t last = max_int(level->last_line, excerpt->bottom);
    excerpt->top = max_int(excerpt->top - ROWS_ABOVE, first);
    excerpt->bottom = min_int(excerpt->bottom + ROWS_BELOW, last);
}

// The characters that a line's number takes.
static int32_t number_width(int32_t number) {
    int32_t width = number < 0 ? 2 : 1;
    for (; number / 10 != 0; number /= 10)
        width++;
    return width;
}

static Excerpt frame(const Source *source, const LevelReport *level, const Finding *finding,
                     Style style) {
    const Position at = finding->start;
    Excerpt excerpt = {.source = source,
                       .finding = finding,
                       .top = at.line,
                       .bottom = at.line,
                       .left = at.column,
                       .right = at.column,
                       .gutter = NARROWEST_GUTTER};
    if (finding->place) excerpt.shift = finding->place->tile.row - at.line;

    const int32_t least = max_int(at.line - FARTHEST_RELATED - ROWS_ABOVE, 1) + excerpt.shift;
    const int32_t most = at.line + FARTHEST_RELATED + excerpt.shift;
    excerpt.gutter = max_int(excerpt.gutter, max_int(number_width(least), number_width(most)));

    const Slice line = source_line(source, at.line);
    int32_t columns = max_int(style.width - excerpt.gutter - FRAME_WIDTH, FEWEST_COLUMNS);
    if (is_double_width(source, line)) columns /= 2;

    take_in_related(&excerpt, columns);
    take_in_context(&excerpt, level);

    // Centre what must be seen, but waste no room past either end of the line.
    const int32_t end_column = source_position(source, source_range(source, line).end).column;
    const int32_t centred = (excerpt.left + excerpt.right - columns) / 2;
    excerpt.left = max_int(min_int(centred, end_column - columns + 1), 1);
    excerpt.right = excerpt.left + columns - 1;
    return excerpt;
}

// A fault that runs over several lines is marked at its start alone.
static bool is_at_fault(const Finding *finding, Position at) {
    if (at.line != finding->start.line || at.column < finding->start.column) return false;
    if (at.column == finding->start.column) return true;
    return at.line == finding->end.line && at.column < finding->end.column;
}

static char mark_at(const Excerpt *excerpt, Position at) {
    const Finding *finding = excerpt->finding;
    if (is_at_fault(finding, at)) return '^';

    char mark = ' ';
    FOR_EACH (const Related, related, &finding->related) {
        if (!is_shown(excerpt, related) || related->start.line != at.line) continue;
        if (related->start.column == at.column) return '~';

        const bool between =
            (at.column < finding->start.column) == (at.column > related->start.column);
        if (at.line == finding->start.line && between) mark = '-';
    }
    return mark;
}

// Line 0 gets no number.
static void write_gutter(Buffer *out, const Excerpt *excerpt, int32_t line, const char *sign,
                         Style style) {
    const char *number = line > 0 ? text_format(out->arena, "%d", line + excerpt->shift) : "";
    terminal_paint(out, style, INK_BLUE,
                   text_format(out->arena, "%*s %s", excerpt->gutter, number, sign));
}

// A line from the first column shown. An ASCII one, however long, is cut without being decoded.
static Slice cropped_line(const Excerpt *excerpt, int32_t line) {
    assert(excerpt->left >= 1);
    const int32_t hidden = excerpt->left - 1;
    Slice rest = source_line(excerpt->source, line);
    if (excerpt->source->ascii)
        return slice_from(rest, (size_t)min_int(hidden, (int32_t)rest.length));

    for (int32_t i = 0; i < hidden && rest.length > 0; i++)
        utf8_next(&rest);
    return rest;
}

// Writes a line of the file, and under it a line of marks if it has any.
static void write_line(Buffer *out, const Excerpt *excerpt, int32_t line, Style style) {
    const Ink fault_ink = terminal_severity_ink(excerpt->finding->severity);
    Buffer marks = {.arena = out->arena};
    size_t marks_end = 0; // after the last that is not a space

    write_gutter(out, excerpt, line, excerpt->left > 1 ? "|…" : "| ", style);
    Slice rest = cropped_line(excerpt, line);
    Position at = {.line = line, .column = excerpt->left};
    while (at.column <= excerpt->right) {
        const char mark = mark_at(excerpt, at);
        const Slice character = rest.length > 0 ? utf8_next_character(&rest) : slice_of("");
        const char *shown = utf8_printable(out->arena, character);

        Ink ink = INK_PLAIN;
        if (mark == '^') ink = fault_ink;
        if (mark == '~') ink = INK_BOLD;
        terminal_paint(out, style, ink, shown);

        // A mark is as wide as its character, yet shows under one of no width, or past the end.
        const int32_t least_width = mark != ' ' || character.length == 0 ? 1 : 0;
        buffer_repeat(&marks, mark, max_int(utf8_width(slice_of(shown)), least_width));
        if (mark != ' ') marks_end = marks.length;

        // Columns count code points, and one character may be made of several.
        at.column += max_int((int32_t)utf8_count(character), 1);
    }
    if (rest.length > 0) terminal_paint(out, style, INK_BLUE, "…");
    buffer_puts(out, "\n");

    if (marks_end == 0) return;
    write_gutter(out, excerpt, 0, "| ", style);
    terminal_paint(out, style, fault_ink,
                   slice_copy(out->arena, slice_between(buffer_slice(&marks), 0, marks_end)));
    buffer_puts(out, "\n");
}

static void write_note(Buffer *out, const Excerpt *excerpt, const char *text, Style style) {
    write_gutter(out, excerpt, 0, "= ", style);
    terminal_write_wrapped(out, style, excerpt->gutter + 3, text);
}

// Says what each `~` is, and where the places are that the excerpt leaves out.
static void write_related(Buffer *out, const Excerpt *excerpt, const char *own_path, Style style) {
    const char *last_named = "";
    FOR_EACH (const Related, related, &excerpt->finding->related) {
        if (!is_shown(excerpt, related) && related->place) {
            write_gutter(out, excerpt, 0, "= ", style);
            buffer_printf(out, "%s: %s\n", related->message,
                          places_text(out->arena, related->place));
            continue;
        }
        if (!is_shown(excerpt, related)) {
            const char *path = related->path ? related->path : own_path;
            write_gutter(out, excerpt, 0, "= ", style);
            buffer_printf(out, "%s: %s:%d:%d\n", related->message,
                          utf8_printable(out->arena, slice_of(path)), related->start.line,
                          related->start.column);
            continue;
        }

        const bool has_own_mark = mark_at(excerpt, related->start) == '~';
        if (!has_own_mark || strcmp(last_named, related->message) == 0) continue;
        last_named = related->message;
        write_note(out, excerpt, text_format(out->arena, "~ marks %s", last_named), style);
    }
}

// It is to be copied, so it is never wrapped.
static void write_ignore(Buffer *out, const Excerpt *excerpt, Style style) {
    const Finding *finding = excerpt->finding;
    write_gutter(out, excerpt, 0, "= ", style);
    buffer_printf(out, "if it is meant, add to `ignore`: {rule: %s", finding->rule->id);
    if (findings_is_ignored_by_cell(finding))
        buffer_printf(out, ", at: {column: %d, row: %d}", finding->cell.column, finding->cell.row);
    buffer_puts(out, "}\n");
}

// An error is for curing, unless it is only a doubt. One entry shows how to write those of the
// rule's other findings.
static bool offers_ignore(const LevelReport *level, const Finding *finding) {
    const bool is_doubt = finding->rule == &RULE_UNPROVEN_GOAL.info;
    if (finding->rule->fatal || (finding->severity == SEVERITY_ERROR && !is_doubt)) return false;
    FOR_EACH (const Finding, other, &level->findings)
        if (strcmp(other->rule->id, finding->rule->id) == 0) return other == finding;
    return false;
}

static Position position_in_drawing(Cell cell) {
    return (Position){.line = cell.row + 1, .column = cell.column + 1};
}

// A finding on a map, as if the drawing of the map were its file.
static const Finding *move_to_drawing(Arena *arena, const Finding *finding) {
    Finding *moved = NEW(arena, Finding);
    *moved = *finding;
    moved->start = moved->end = position_in_drawing(finding->cell);

    UNSHARE(arena, &moved->related);
    FOR_EACH (Related, related, &moved->related)
        if (related->place) related->start = position_in_drawing(related->cell);
    return moved;
}

static Excerpt write_rows(Buffer *out, const Source *source, const LevelReport *level,
                          const Finding *finding, Style style) {
    // An empty file has no rows to show, but its finding still has notes.
    if (source->text.length == 0) return (Excerpt){.finding = finding, .gutter = NARROWEST_GUTTER};

    const Excerpt excerpt = frame(source, level, finding, style);
    write_gutter(out, &excerpt, 0, "|", style);
    buffer_puts(out, "\n");
    for (int32_t line = excerpt.top; line <= excerpt.bottom; line++)
        write_line(out, &excerpt, line, style);
    return excerpt;
}

static_assert(FARTHEST_RELATED + ROWS_ABOVE <= DRAWING_REACH, "a drawing has the rows to show");

static Excerpt write_drawn_rows(Buffer *out, const DrawnRows *drawing, const Finding *finding,
                                Style style) {
    Arena scratch = {0};
    const Source rows = drawing_around(&scratch, drawing, finding);
    const LevelReport whole = {.first_line = 1, .last_line = drawing->height};
    Excerpt excerpt = write_rows(out, &rows, &whole, move_to_drawing(out->arena, finding), style);

    arena_free(&scratch);
    excerpt.source = NULL;
    return excerpt;
}

void excerpt_write(Buffer *out, const FileReport *file, const LevelReport *level,
                   const Finding *finding, Style style) {
    const Excerpt excerpt = finding->place ? write_drawn_rows(out, &level->drawing, finding, style)
                                           : write_rows(out, &file->source, level, finding, style);

    write_related(out, &excerpt, file->path, style);
    if (finding->help) write_note(out, &excerpt, finding->help, style);
    if (offers_ignore(level, finding)) write_ignore(out, &excerpt, style);
}
