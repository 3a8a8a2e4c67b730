// Reads the lines that the patterns left out, and complains where one seems to be a row.
#include "level/code/code_lines.h"

#include <assert.h>
#include <ctype.h>

#include "level/code/code_comment.h"
#include "level/rows/row.h"

enum { LEAST_TILES = 3 };

// What a line holds inside the quotes and brackets that open it.
typedef struct {
    Slice text;
    size_t openers;
} Content;

static bool is_quote(char byte) {
    return byte == '"' || byte == '\'' || byte == '`';
}

// Drops the block comments that open a text.
static Slice drop_blocks(Slice text) {
    CodeComment comment = code_comment_opening(text);
    while (comment.kind == CODE_COMMENT_BLOCK) {
        text = slice_from(text, (size_t)(comment.whole.bytes - text.bytes) + comment.whole.length);
        comment = code_comment_opening(text);
    }
    return text;
}

// Drops the letters that some languages put before a string, as in r'...' or u8"...".
static Slice drop_prefix(Slice text) {
    const Slice rest = row_drop_leading(text, "rRbBfFuUL8$");
    return rest.length > 0 && is_quote(rest.bytes[0]) ? rest : text;
}

static Content content_of(Slice line) {
    line = drop_prefix(row_drop_leading(drop_blocks(line), " \t,+"));
    const Slice inner = row_drop_leading(line, "\"'`@[{(");

    size_t length = 0;
    while (length < inner.length && !strchr("\"'`]})", inner.bytes[length]))
        length++;
    return (Content){.text = slice_between(inner, 0, length),
                     .openers = line.length - inner.length};
}

static bool has_tiles(const Settings *settings, Slice line) {
    const CodeComment comment = code_comment_opening(drop_blocks(line));
    if (comment.kind == CODE_COMMENT_LINE && !comment.doubtful) return false;

    const Slice text = content_of(line).text;
    return row_census(settings, text).tiles >= LEAST_TILES && row_looks_like_tiles(settings, text);
}

// Finds a string further into a line, as in `row(2, '^^^')`. Code has other strings, so it must be
// tiles and as wide as the row before it.
static bool find_inner_row(const Settings *settings, const Draft *draft, Slice line, Slice *row) {
    if (draft->rows.count == 0) return false;

    while (line.length > 0) {
        const CodeComment comment =
            code_comment_may_start(line.bytes[0]) ? code_comment_opening(line) : (CodeComment){0};
        size_t length = comment.kind == CODE_COMMENT_NONE ? 1 : comment.whole.length;

        if (is_quote(line.bytes[0])) {
            const size_t end = slice_find(line, 1, slice_between(line, 0, 1));
            if (end == line.length) return false;
            *row = slice_between(line, 1, end);
            length = end + 1;

            const RowCensus census = row_census(settings, *row);
            if (census.tiles >= LEAST_TILES && row_looks_like_tiles(settings, *row) &&
                census.width == row_census(settings, LAST(&draft->rows).text).width)
                return true;
        }
        line = slice_from(line, length);
    }
    return false;
}

static bool is_name_byte(char byte) {
    return isalnum((uint8_t)byte) || byte == '_' || (uint8_t)byte >= 0x80;
}

// As in `SKY,`, which stands for a row that is written elsewhere.
static bool is_lone_name(Slice line) {
    size_t end = 0;
    while (end < line.length && is_name_byte(line.bytes[end]))
        end++;
    return end > 0 && !isdigit((uint8_t)line.bytes[0]) &&
           slice_starts_with(slice_from(line, end), ",");
}

static void refuse_computed(const Drafter *drafter, Slice written, Draft *draft) {
    source_add_problem(drafter->arena, &draft->problems, source_range(drafter->source, written),
                       "this row is computed, and hoplint does not run code")
        ->help = "write the row out as one string, or lint a file that the game exports";
}

static void refuse_missed(const Drafter *drafter, Slice row, Draft *draft) {
    const Range range = source_range(drafter->source, row);
    Problem *problem =
        source_add_problem(drafter->arena, &draft->problems, range,
                           "this line has tiles, but the `row` pattern does not match it");
    problem->help = "write it like the other rows, or widen `row` under `source.embedded`";
}

void code_lines_check_skipped(const Drafter *drafter, Slice skipped, bool between_rows,
                              Draft *draft) {
    // The first line is the rest of the previous row's.
    bool first = true;
    for (; draft->problems.count == 0 && skipped.length > 0; first = false) {
        // Only a block that opens its line hides anything: a row may stand before any other.
        const Slice shown = drop_blocks(skipped);
        if (memchr(skipped.bytes, '\n', skipped.length - shown.length)) first = false;
        skipped = shown;

        Slice line;
        if (!slice_next_line(&skipped, &line)) return;

        Slice row;
        if (has_tiles(drafter->settings, line))
            refuse_missed(drafter, content_of(line).text, draft);
        else if (find_inner_row(drafter->settings, draft, line, &row))
            refuse_missed(drafter, row, draft);
        else if (between_rows && !first && is_lone_name(slice_trim(line)))
            refuse_computed(drafter, slice_trim(line), draft);
    }
}

// Strings are joined by an operator, or by standing side by side. With more on the same line, and
// no newline between, they make one row.
static bool is_joined(Slice after) {
    const bool sign = slice_starts_with(after, "+") || slice_starts_with(after, "..");
    const Slice next = row_drop_leading(after, sign ? " \t+." : "");
    if (next.length == 0 || slice_starts_with(slice_from(next, 1), "\\n")) return false;

    return sign ? !strchr("/#-\\", next.bytes[0]) : strchr("\"'", next.bytes[0]) != NULL;
}

// As in `"#" * 6` or `"#".repeat(6)`.
static bool is_repeated_by_next(Slice after) {
    static const char *const CALLS[] = {"*",    ".repeat", ":rep",   ".pad",
                                        ".Pad", ".ljust",  ".rjust", ".center"};
    if (slice_starts_with(after, "*/")) return false;

    for (int32_t i = 0; i < COUNT_OF(CALLS); i++)
        if (slice_starts_with(after, CALLS[i])) return true;
    return false;
}

// As in `6 * "#"` or `string.rep("#", 6)`.
static bool is_repeated_by_previous(Slice before) {
    static const char *const CALLS[] = {"*", "rep(", "repeat(", "Repeat("};
    for (int32_t i = 0; i < COUNT_OF(CALLS); i++)
        if (slice_ends_with(before, slice_of(CALLS[i]))) return true;
    return false;
}

void code_lines_check_literal(const Drafter *drafter, Slice written, bool ends_in_newline,
                              Draft *draft) {
    enum { REACH = 16 }; // bytes looked at on either side
    const bool is_literal =
        written.length > 0 && strchr("\"'`]}", written.bytes[written.length - 1]);
    if (draft->problems.count > 0 || !is_literal) return;

    const Slice text = drafter->source->text;
    const Range range = source_range(drafter->source, written);
    const size_t reach_start = range.start > REACH ? range.start - REACH : 0;
    const Slice before = slice_trim(slice_between(text, reach_start, range.start));

    Slice rest = slice_from(text, range.end);
    if (rest.length > REACH) rest.length = REACH;
    Slice after = slice_of("");
    slice_next_line(&rest, &after);
    after = slice_trim(after);

    const bool joined = !ends_in_newline && is_joined(after);
    if (joined || is_repeated_by_next(after) || is_repeated_by_previous(before))
        refuse_computed(drafter, written, draft);
}

// A row opens with one quote or bracket. The first row of another level opens with two.
static void check_cut(const Drafter *drafter, const bool *taken, Draft *draft) {
    const Source *source = drafter->source;
    assert(draft->rows.count > 0);

    int32_t line = source_position(source, passage_offset(LAST(&draft->rows), 0)).line;
    while (++line <= source->line_starts.count) {
        const Slice text = source_line(source, line);
        const Content content = content_of(text);
        if (code_comment_of_line(text).length > 0 || slice_trim(text).length == 0) continue;
        if (taken[line] || content.openers != 1) return;

        // A row of spaces tells nothing, but the one after it may.
        if (content.text.length >= LEAST_TILES && slice_trim(content.text).length == 0) continue;
        if (has_tiles(drafter->settings, text))
            source_add_problem(
                drafter->arena, &draft->problems, source_range(source, content.text),
                "this row goes on the level above, but the `level` pattern ends before it")
                ->help = "a bracket in a comment or a row can end the match early; make `level` "
                         "under `source.embedded` step over those";
        return;
    }
}

// By line, from 1: whether a `level` pattern's match holds it.
static bool *taken_lines(const Drafter *drafter) {
    const Source *source = drafter->source;
    bool *taken = NEW_ARRAY(drafter->arena, bool, source->line_starts.count + 1);

    FOR_EACH (const Draft, draft, &drafter->drafts) {
        const int32_t first = source_position(source, draft->match.start).line;
        int32_t last = source_position(source, draft->match.end).line;
        // A match that ends with its line's end does not hold the next line.
        if (last > first && source->text.bytes[draft->match.end - 1] == '\n') last--;
        memset(taken + first, true, (size_t)(last - first) + 1);
    }
    return taken;
}

static Slice lines_between(const Source *source, int32_t first, int32_t last) {
    const size_t start = source_range(source, source_line(source, first)).start;
    const size_t end = source_range(source, source_line(source, last)).end;
    return slice_between(source->text, start, end);
}

static int32_t find_stray_grid(const Drafter *drafter, const bool *taken) {
    const Source *source = drafter->source;
    const int32_t count = source->line_starts.count;

    int32_t first = 1; // of the present run of lines with tiles
    for (int32_t line = 1; line <= count + 1; line++) {
        const bool left_out = line <= count && !taken[line];
        if (left_out && has_tiles(drafter->settings, source_line(source, line))) continue;

        if (line - first >= 2 &&
            row_text_looks_like_level(drafter->settings, lines_between(source, first, line - 1)))
            return first;
        first = line + 1;
    }
    return 0;
}

int32_t code_lines_check_rest(Drafter *drafter) {
    const bool *taken = taken_lines(drafter);
    FOR_EACH (Draft, draft, &drafter->drafts)
        if (draft->problems.count == 0 && draft->rows.count > 0) check_cut(drafter, taken, draft);
    return find_stray_grid(drafter, taken);
}
