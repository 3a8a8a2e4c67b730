#include "level/code/code_lines.h"

#include <ctype.h>

#include "level/rows/row.h"

enum { LEAST_TILES = 3 };

Slice code_comment(Slice line) {
    line = slice_trim(line);
    const bool dashes = slice_starts_with(line, "-- "), hash = slice_starts_with(line, "# ");
    return slice_starts_with(line, "//") || dashes || hash ? slice_from(line, 2) : slice_of("");
}

static Slice drop_leading(Slice text, const char *signs) {
    while (text.length > 0 && strchr(signs, text.bytes[0]))
        text = slice_from(text, 1);
    return text;
}

// What a line holds inside the quotes and brackets that open it.
typedef struct {
    Slice text;
    size_t openers;
} Content;

static Content content_of(Slice line) {
    line = drop_leading(line, " \t,+");
    const Slice inner = drop_leading(line, "\"'`@[{(");
    size_t length = 0;
    while (length < inner.length && !strchr("\"'`]})", inner.bytes[length]))
        length++;
    return (Content){slice_between(inner, 0, length), line.length - inner.length};
}

static bool has_tiles(const Settings *settings, Slice line) {
    const Slice text = content_of(line).text;
    return code_comment(drop_leading(line, " \t,+")).length == 0 &&
           row_census(settings, text).tiles >= LEAST_TILES && row_looks_like_tiles(settings, text);
}

// As in `SKY,`, which stands for a row that is written elsewhere.
static bool is_lone_name(Slice line) {
    size_t end = 0;
    while (end < line.length && (isalnum((uint8_t)line.bytes[end]) || line.bytes[end] == '_'))
        end++;
    return end > 0 && !isdigit((uint8_t)line.bytes[0]) &&
           slice_starts_with(slice_from(line, end), ",");
}

static void refuse_computed(const Drafter *drafter, Slice written, Draft *draft) {
    source_add_problem(drafter->arena, &draft->problems, source_range(drafter->source, written),
                       "this row is computed, and hoplint does not run code")
        ->help = "write the row out as one string, or lint a file that the game exports";
}

void code_lines_check_skipped(const Drafter *drafter, Slice skipped, bool between_rows,
                              Draft *draft) {
    bool whole_line = false, in_comment = false;
    for (Slice line; draft->problems.count == 0 && slice_next_line(&skipped, &line);
         whole_line = skipped.length > 0) {
        // Only a comment that opens its line hides anything: a row may stand before any other.
        in_comment = in_comment || slice_starts_with(drop_leading(line, " \t,+"), "/*");
        if (in_comment) {
            in_comment = !slice_contains(line, "*/");
        } else if (has_tiles(drafter->settings, line)) {
            source_add_problem(drafter->arena, &draft->problems,
                               source_range(drafter->source, content_of(line).text),
                               "this line has tiles, but the `row` pattern does not match it")
                ->help = "write it like the other rows, or widen `row` under `source.embedded`";
        } else if (between_rows && whole_line && is_lone_name(slice_trim(line))) {
            refuse_computed(drafter, slice_trim(line), draft);
        }
    }
}

// Strings are joined by an operator, or by standing side by side. With more on the same line, and
// no newline between, they make one row.
static bool is_joined(Slice after) {
    const bool sign = slice_starts_with(after, "+") || slice_starts_with(after, "..");
    const Slice next = drop_leading(after, sign ? " \t+." : "");
    if (next.length == 0 || slice_starts_with(slice_from(next, 1), "\\n")) return false;
    return sign ? !strchr("/#-\\", next.bytes[0]) : strchr("\"'", next.bytes[0]) != NULL;
}

void code_lines_check_literal(const Drafter *drafter, Slice written, bool ends_in_newline,
                              Draft *draft) {
    static const char *const CALLS_AFTER[] = {"*",    ".repeat", ":rep",   ".pad",
                                              ".Pad", ".ljust",  ".rjust", ".center"},
                             *const CALLS_BEFORE[] = {"*", "rep(", "repeat(", "Repeat("};
    enum { REACH = 16 };
    const Slice text = drafter->source->text;
    const Range range = source_range(drafter->source, written);
    if (draft->problems.count > 0 || written.length == 0 ||
        !strchr("\"'`]}", written.bytes[written.length - 1]))
        return;
    Slice rest = slice_from(text, range.end), after = slice_of("");
    if (rest.length > REACH) rest.length = REACH;
    slice_next_line(&rest, &after);
    after = slice_trim(after);
    const Slice before =
        slice_trim(slice_between(text, range.start > REACH ? range.start - REACH : 0, range.start));
    bool computed = !ends_in_newline && is_joined(after);
    for (int32_t i = 0; i < COUNT_OF(CALLS_AFTER); i++)
        computed |= slice_starts_with(after, CALLS_AFTER[i]) && !slice_starts_with(after, "*/");
    for (int32_t i = 0; i < COUNT_OF(CALLS_BEFORE); i++)
        computed |=
            before.length >= strlen(CALLS_BEFORE[i]) &&
            slice_is(slice_from(before, before.length - strlen(CALLS_BEFORE[i])), CALLS_BEFORE[i]);
    if (computed) refuse_computed(drafter, written, draft);
}

// A row opens with one quote or bracket. The first row of another level opens with two.
static void check_cut(const Drafter *drafter, const bool *taken, Draft *draft) {
    const Source *source = drafter->source;
    int32_t line = source_position(source, passage_offset(LAST(&draft->rows), 0)).line;
    while (++line <= source->line_starts.count) {
        const Slice text = source_line(source, line);
        const Content content = content_of(text);
        if (code_comment(text).length > 0 || slice_trim(text).length == 0) continue;
        if (taken[line] || content.openers != 1) return;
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

int32_t code_lines_check_rest(Drafter *drafter) {
    const Source *source = drafter->source;
    const int32_t lines = source->line_starts.count;
    bool *taken = NEW_ARRAY(drafter->arena, bool, lines + 1);
    FOR_EACH (const Draft, draft, &drafter->drafts) {
        const int32_t first = source_position(source, draft->match.start).line,
                      last = source_position(source, draft->match.end).line;
        // A match that ends with its line's end does not hold the next line.
        const bool spills = last > first && source->text.bytes[draft->match.end - 1] == '\n';
        memset(taken + first, true, (size_t)(last - first) + !spills);
    }
    FOR_EACH (Draft, draft, &drafter->drafts)
        if (draft->problems.count == 0 && draft->rows.count > 0) check_cut(drafter, taken, draft);
    for (int32_t line = 1, first = 1; line <= lines + 1; line++) {
        if (line <= lines && !taken[line] &&
            has_tiles(drafter->settings, source_line(source, line)))
            continue;
        if (line - first >= 2 &&
            row_text_looks_like_level(
                drafter->settings,
                slice_between(source->text, source_range(source, source_line(source, first)).start,
                              source_range(source, source_line(source, line - 1)).end)))
            return first;
        first = line + 1;
    }
    return 0;
}
