#include "level/embedded_levels.h"

#include "base/utf8.h"
#include "level/code_lines.h"
#include "level/row.h"

typedef struct {
    Splitter *splitter;
    const Embedding *embedding;
    Matcher *matcher;
} Scan;

// Finds the next match, and moves `at` past it.
static bool next_match(const Scan *scan, const Regex *regex, Slice subject, size_t *at) {
    Splitter *splitter = scan->splitter;
    if (*at > subject.length || splitter->failures.count > 0) return false;
    const MatchResult result = regex_find(scan->matcher, regex, subject, *at, false);
    if (result == MATCH_RUNAWAY)
        PUSH(splitter->arena, &splitter->failures,
             regex_runaway(splitter->arena, regex, splitter->source->path));
    if (result != MATCH_FOUND) return false;
    const Slice match = regex_group(scan->matcher, NULL);
    Slice rest = slice_from(subject, (size_t)(match.bytes - subject.bytes) + match.length);
    const bool stuck = subject.length - rest.length <= *at;
    if (stuck && rest.length > 0) utf8_next(&rest);
    *at = subject.length - rest.length + (stuck && subject.length - rest.length <= *at);
    return true;
}

// Escapes are decoded, unless the backslash is itself a tile.
static Passage decode(const Splitter *splitter, Slice text) {
    const Range range = source_range(splitter->source, text);
    bool folded = false;
    if (legend_find(splitter->settings->legend, slice_of("\\")) != NOT_A_TILE)
        return passage_verbatim(splitter->source, range);
    return passage_unquote(splitter->arena, splitter->source, range, QUOTING_CODE, &folded);
}

// The indent of the code is no part of the level, unless spaces are how its air is drawn.
static void dedent(const Settings *settings, Draft *draft) {
    size_t indent = SIZE_MAX;
    int32_t air = 0;
    FOR_EACH (const Passage, row, &draft->rows) {
        const Slice text = slice_trim(row->text);
        if (text.length > 0 && (size_t)(text.bytes - row->text.bytes) < indent)
            indent = (size_t)(text.bytes - row->text.bytes);
        air += row_census(settings, text).air;
    }
    if (air == 0 && legend_find(settings->legend, slice_of(" ")) != NOT_A_TILE &&
        !slice_starts_with(draft->rows.items[0].text, "\t"))
        return;
    FOR_EACH (Passage, row, &draft->rows)
        *row = passage_part(
            *row, slice_from(row->text, indent < row->text.length ? indent : row->text.length));
}

// Where a /* comment ends, if one opens between `from` and `start` and is still open; else 0.
static size_t end_of_block_comment(Slice grid, size_t from, size_t start) {
    const Slice before = slice_between(grid, 0, start);
    while ((from = slice_find(before, from, slice_of("/*"))) < start) {
        from = slice_find(grid, from + 2, slice_of("*/"));
        if (from == grid.length) return 0;
        if (from >= start) return from + 2;
    }
    return 0;
}

static void read_rows(const Scan *scan, Slice grid, Draft *draft) {
    const Splitter *splitter = scan->splitter;
    size_t done = 0;
    bool ended = true;
    for (size_t at = 0; next_match(scan, scan->embedding->row, grid, &at);
         done = at < grid.length ? at : grid.length) {
        const size_t start = (size_t)(regex_group(scan->matcher, NULL).bytes - grid.bytes);
        const Slice skipped = slice_between(grid, done, start > done ? start : done);
        // What stands in a comment, such as a row that is commented out, is no row.
        const size_t comment_end = end_of_block_comment(grid, done, start);
        code_check_skipped(splitter, skipped, draft->rows.count > 0, draft);
        if (comment_end > 0) {
            at = comment_end;
            continue;
        }
        size_t line_start = start;
        while (line_start > done && grid.bytes[line_start - 1] != '\n')
            line_start--;
        while (line_start < start && strchr(" \t,+", grid.bytes[line_start]))
            line_start++;
        const Slice before = slice_between(grid, line_start, start);
        if (slice_starts_with(before, "//") || slice_starts_with(before, "--") ||
            slice_starts_with(before, "#")) {
            at = slice_find(grid, start, slice_of("\n"));
            continue;
        }
        Passage row = decode(splitter, regex_group(scan->matcher, "row"));
        const size_t length = row.text.length;
        while (row.text.length > 0 && (row.text.bytes[row.text.length - 1] == '\n' ||
                                       row.text.bytes[row.text.length - 1] == '\r'))
            row.text.length--;
        const bool ends_in_newline = row.text.length < length;
        code_check_literal(splitter, regex_group(scan->matcher, NULL), ends_in_newline, draft);
        // In `"..." + "\n"`, the second string only ends the row.
        if (ended || !ends_in_newline || row.text.length > 0)
            draft_add_row(splitter->arena, draft, row);
        ended = ends_in_newline;
    }
    code_check_skipped(splitter, slice_from(grid, done), false, draft);
}

// A level's own settings are in a comment on the lines right above it.
static void read_comments(const Splitter *splitter, Slice match, Draft *draft) {
    const Source *source = splitter->source;
    int32_t line = source_position(source, source_range(source, match).start).line;
    while (code_comment(source_line(source, --line)).length > 0)
        draft_read_comment(splitter, draft, code_comment(source_line(source, line)));
}

// The file with LF for each CRLF, so that `\n` in a pattern matches in any checkout. A pattern that
// speaks of `\r` gets the file as it is.
static Passage text_for(const Splitter *splitter, const Regex *regex) {
    const Slice text = splitter->source->text;
    if (!slice_contains(text, "\r\n") || strstr(regex->text, "\\r"))
        return passage_verbatim(splitter->source, (Range){0, text.length});
    PassageBuilder builder = {.text.arena = splitter->arena};
    for (size_t at = 0; at < text.length; at++) {
        const size_t start = at;
        at += slice_starts_with(slice_from(text, at), "\r\n");
        passage_add(&builder, slice_between(text, at, at + 1), start);
    }
    return passage_finish(&builder, text.length);
}

// A group of the last match in `text`, as the file has it.
static Slice written_group(const Scan *scan, Passage text, const char *name) {
    const Range range = passage_range(passage_part(text, regex_group(scan->matcher, name)));
    return slice_between(scan->splitter->source->text, range.start, range.end);
}

void split_embedded(Splitter *splitter, const Embedding *embedding) {
    const Passage text = text_for(splitter, embedding->level);
    const Scan scan = {splitter, embedding, regex_matcher(splitter->arena, text.text.length)};
    for (size_t at = 0; next_match(&scan, embedding->level, text.text, &at);) {
        const Slice match = written_group(&scan, text, NULL),
                    grid = written_group(&scan, text, "grid");
        Draft draft = {.name = regex_has_group(scan.matcher, "name")
                                   ? slice_copy(splitter->arena, regex_group(scan.matcher, "name"))
                                   : NULL};
        draft.match = source_range(splitter->source, match);
        read_comments(splitter, match, &draft);
        if (embedding->row)
            read_rows(&scan, grid, &draft);
        else
            draft_add_lines(splitter->arena, &draft, decode(splitter, grid));
        if (!embedding->row && draft.rows.count > 0) dedent(splitter->settings, &draft);
        if (draft.rows.count == 0 && draft.problems.count == 0) {
            source_add_problem(
                splitter->arena, &draft.problems, (Range){draft.match.start, draft.match.start},
                "the `level` pattern matches here, but there are no rows in what it matches");
        }
        if (!splitter_add(splitter, draft)) return;
    }
}
