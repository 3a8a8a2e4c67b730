// The settings give two patterns: `level` finds each level in the code, and `row`, if there is one,
// finds the rows in it. Without `row`, a level is one string of several lines.
#include "level/code/embedded_levels.h"

#include "base/utf8.h"
#include "level/code/code_comment.h"
#include "level/code/code_lines.h"
#include "level/rows/draft.h"
#include "level/rows/row.h"
#include "level/rows/row_grid.h"

typedef struct {
    Drafter *drafter;
    const Embedding *embedding;
    Matcher *matcher;
} Scan;

// Finds the next match, and moves `at` past it.
static bool next_match(const Scan *scan, const Regex *regex, Slice subject, size_t *at) {
    Drafter *drafter = scan->drafter;
    if (*at > subject.length || drafter->failures.count > 0) return false;

    const MatchResult result = regex_find(scan->matcher, regex, subject, *at, false);
    if (result == MATCH_RUNAWAY)
        PUSH(drafter->arena, &drafter->failures,
             regex_runaway(drafter->arena, regex, drafter->source->path));
    if (result != MATCH_FOUND) return false;

    const Slice match = regex_group(scan->matcher, NULL);
    Slice rest = slice_from(subject, (size_t)(match.bytes - subject.bytes) + match.length);
    const size_t end = subject.length - rest.length;
    if (end > *at) {
        *at = end;
        return true;
    }

    // An empty match would be found again, so step over a character, or past the end.
    if (rest.length > 0) utf8_next(&rest);
    const size_t next = subject.length - rest.length;
    *at = next > *at ? next : next + 1;
    return true;
}

// Escapes are decoded, unless the backslash is itself a tile.
static Passage decode(const Drafter *drafter, Slice text) {
    const Range range = source_range(drafter->source, text);
    bool folded = false;
    if (legend_find(drafter->settings->legend, slice_of("\\")) != NOT_A_TILE)
        return passage_verbatim(drafter->source, range);
    return passage_unquote(drafter->arena, drafter->source, range, QUOTING_CODE, &folded);
}

// The indent of the code is no part of the level, unless spaces are how its air is drawn.
static void dedent(const Settings *settings, Draft *draft) {
    size_t indent = SIZE_MAX;
    int32_t air = 0;
    FOR_EACH (const Passage, row, &draft->rows) {
        const Slice text = slice_trim(row->text);
        const size_t own_indent = (size_t)(text.bytes - row->text.bytes);
        if (text.length > 0 && own_indent < indent) indent = own_indent;
        air += row_census(settings, text).air;
    }

    if (air == 0 && legend_find(settings->legend, slice_of(" ")) != NOT_A_TILE &&
        !slice_starts_with(draft->rows.items[0].text, "\t"))
        return;

    FOR_EACH (Passage, row, &draft->rows)
        *row = passage_part(
            *row, slice_from(row->text, indent < row->text.length ? indent : row->text.length));
}

// Adds the row that was just matched. Returns whether it ends in a newline.
static bool add_matched_row(const Scan *scan, bool after_newline, Draft *draft) {
    const Drafter *drafter = scan->drafter;
    Passage row = decode(drafter, regex_group(scan->matcher, "row"));
    const size_t length = row.text.length;
    while (row.text.length > 0 && (row.text.bytes[row.text.length - 1] == '\n' ||
                                   row.text.bytes[row.text.length - 1] == '\r'))
        row.text.length--;
    const bool ends_in_newline = row.text.length < length;

    code_lines_check_literal(drafter, regex_group(scan->matcher, NULL), ends_in_newline, draft);

    // In `"..." + "\n"`, the second string only ends the row.
    const bool only_ends_row = !after_newline && ends_in_newline && row.text.length == 0;
    if (!only_ends_row) draft_add_row(drafter->arena, draft, row);
    return ends_in_newline;
}

static void read_rows(const Scan *scan, Slice grid, Draft *draft) {
    size_t at = 0;
    size_t done = 0; // the end of the last row or comment
    bool after_newline = true;

    while (next_match(scan, scan->embedding->row, grid, &at)) {
        const size_t start = (size_t)(regex_group(scan->matcher, NULL).bytes - grid.bytes);
        const Slice skipped = slice_between(grid, done, start > done ? start : done);
        code_lines_check_skipped(scan->drafter, skipped, draft->rows.count > 0, draft);

        // What stands in a comment, such as a row that is commented out, is no row.
        const size_t comment_end = code_comment_end_around(grid, done, start);
        if (comment_end > 0)
            at = comment_end;
        else
            after_newline = add_matched_row(scan, after_newline, draft);
        done = at < grid.length ? at : grid.length;
    }
    code_lines_check_skipped(scan->drafter, slice_from(grid, done), false, draft);
}

// A level's own settings are in a comment on the lines right above it.
static void read_comments(const Drafter *drafter, Slice match, Draft *draft) {
    const Source *source = drafter->source;
    const int32_t first = source_position(source, source_range(source, match).start).line;
    for (int32_t line = first - 1; line >= 1; line--) {
        const Slice comment = code_comment_of_line(source_line(source, line));
        if (comment.length == 0) return;
        draft_read_comment(drafter, draft, comment);
    }
}

// The file with LF for each CRLF, so that `\n` in a pattern matches in any checkout. A pattern that
// speaks of `\r` gets the file as it is.
static Passage text_for(const Drafter *drafter, const Regex *regex) {
    const Slice text = drafter->source->text;
    if (!slice_contains(text, "\r\n") || strstr(regex->text, "\\r"))
        return passage_verbatim(drafter->source, (Range){.start = 0, .end = text.length});

    PassageBuilder builder = {.text.arena = drafter->arena};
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
    return slice_between(scan->drafter->source->text, range.start, range.end);
}

// The level that was just matched in `text`.
static Draft draft_of_match(const Scan *scan, Passage text) {
    const Drafter *drafter = scan->drafter;
    const Slice match = written_group(scan, text, NULL);
    const Slice grid = written_group(scan, text, "grid");

    Draft draft = {.match = source_range(drafter->source, match)};
    if (regex_has_group(scan->matcher, "name"))
        draft.name = slice_copy(drafter->arena, regex_group(scan->matcher, "name"));
    read_comments(drafter, match, &draft);

    if (scan->embedding->row) {
        read_rows(scan, grid, &draft);
    } else {
        draft_add_lines(drafter->arena, &draft, decode(drafter, grid));
        if (draft.rows.count > 0) dedent(drafter->settings, &draft);
    }

    if (draft.rows.count == 0 && draft.problems.count == 0)
        source_add_problem(
            drafter->arena, &draft.problems,
            (Range){.start = draft.match.start, .end = draft.match.start},
            "the `level` pattern matches here, but there are no rows in what it matches");
    return draft;
}

static void add_levels(Drafter *drafter, const Embedding *embedding) {
    const Passage text = text_for(drafter, embedding->level);
    const Scan scan = {.drafter = drafter,
                       .embedding = embedding,
                       .matcher = regex_matcher(drafter->arena, text.text.length)};

    size_t at = 0;
    while (next_match(&scan, embedding->level, text.text, &at))
        if (!drafter_add(drafter, draft_of_match(&scan, text))) return;
}

bool embedded_levels_are_in(const Settings *settings, const char *absolute_path) {
    FOR_EACH (const Embedding, embedding, &settings->embeddings)
        if (glob_match_any(&embedding->files, absolute_path)) return true;
    return false;
}

static bool takes(const LevelFile *file) {
    return embedded_levels_are_in(file->settings, file->absolute_path);
}

static FileContents split(Arena *arena, const LevelFile *file) {
    Drafter drafter = drafter_make(arena, file);
    FOR_EACH (const Embedding, embedding, &file->settings->embeddings)
        if (glob_match_any(&embedding->files, file->absolute_path)) add_levels(&drafter, embedding);
    const int32_t stray_grid = code_lines_check_rest(&drafter);

    FileContents contents = drafter_finish(&drafter);
    contents.stray_grid = stray_grid;
    return contents;
}

static const char *comment_sign_for(const char *path) {
    if (text_has_suffix(path, ".lua")) return "--";

    const bool uses_hash = text_has_suffix(path, ".py") || text_has_suffix(path, ".gd") ||
                           text_has_suffix(path, ".rb");
    return uses_hash ? "#" : "//";
}

static SettingsPlace settings_place(const LevelFile *file, const LevelEntry *entry) {
    const Draft *draft = entry->layout;
    return (SettingsPlace){.comment_sign = comment_sign_for(file->source->path),
                           .offset = draft->match.start};
}

static const LevelEditing EDITING = {.settings_place = settings_place};

const LevelReader EMBEDDED_LEVELS_READER = {
    .takes = takes,
    .split = split,
    .read_grid = row_grid_read,
    .locator = {.cell_range = row_grid_cell_range, .cell_at = row_grid_cell_at},
    .editing = &EDITING,
};
