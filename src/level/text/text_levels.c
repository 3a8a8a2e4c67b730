// Each header starts a section, and a section is one level or, if every block of it between blank
// lines has a spawn, one level a block.
#include "level/text/text_levels.h"

#include <ctype.h>

#include "base/utf8.h"
#include "level/rows/draft.h"
#include "level/rows/row.h"
#include "level/rows/row_grid.h"
#include "level/text/text_lines.h"

static Slice strip(Slice text, const char *signs) {
    return utf8_trim(row_drop_trailing(row_drop_leading(utf8_trim(text), signs), signs));
}

// The value of `name:`, else the first line: without its trimming, or a label such as `Level 1:`.
static const char *read_name(const TextLines *lines, int32_t first, int32_t end) {
    Slice name = {0};
    for (int32_t line = first; line < end; line++) {
        if (lines->kinds[line] != LINE_HEADER) continue;

        const Slice text = strip(text_lines_at(lines, line), "#=-* \t");
        const size_t colon = slice_find(text, 0, slice_of(":"));
        const Slice label = slice_trim(slice_between(text, 0, colon));
        const Slice value =
            colon < text.length ? strip(slice_from(text, colon + 1), "\" \t") : slice_of("");
        if (slice_is_caseless(label, "hoplint")) continue;

        const bool named = slice_is_caseless(label, "name") || slice_is_caseless(label, "title");
        const bool numbered = label.length > 0 && isdigit((uint8_t)label.bytes[label.length - 1]);
        if (named && value.length > 0) return slice_copy(lines->drafter->arena, value);
        if (name.length == 0) name = numbered && value.length > 0 ? value : text;
    }
    return name.length > 0 ? slice_copy(lines->drafter->arena, name) : NULL;
}

static void add_row(const TextLines *lines, Slice text, Draft *draft) {
    const Drafter *drafter = lines->drafter;
    const Slice comment = text_lines_comment_after_tiles(lines->settings, text);
    if (comment.length > 0 && draft->problems.count == 0) {
        Problem *problem = source_add_problem(drafter->arena, &draft->problems,
                                              source_range(drafter->source, comment),
                                              "a comment cannot follow the tiles of a row");
        problem->help = "move it to a line of its own";
    }

    const Range range = source_range(drafter->source, text);
    draft_add_row(drafter->arena, draft, passage_verbatim(drafter->source, range));
}

// `header` is the line of the level's first header, or 0.
static void refuse_empty(const TextLines *lines, int32_t header, Draft *draft) {
    const Drafter *drafter = lines->drafter;
    if (header == 0) {
        source_add_problem(drafter->arena, &draft->problems, (Range){0},
                           "the file is empty: it has no grid of tiles");
        return;
    }

    Problem *problem =
        source_add_problem(drafter->arena, &draft->problems,
                           source_range(drafter->source, text_lines_at(lines, header)),
                           "this text is read as a level's header, but no grid follows it");
    problem->help =
        "start a note with `;`; if these are tiles, add them to `legend` in .hoplint.yaml";
}

static bool add_level(const TextLines *lines, int32_t first, int32_t end) {
    Draft draft = {.name = read_name(lines, first, end)};
    int32_t header = 0;

    for (int32_t line = first; line < end; line++) {
        const Slice text = text_lines_at(lines, line);
        const LineKind kind = lines->kinds[line];
        if (kind == LINE_COMMENT) {
            draft_read_comment(lines->drafter, &draft, strip(text, ";/"));
        } else if (kind == LINE_HEADER) {
            draft_read_comment(lines->drafter, &draft, strip(text, "# \t"));
            if (header == 0) header = line;
        } else if (kind == LINE_ROW || draft.rows.count > 0) {
            // A blank line inside a grid is a row of air.
            add_row(lines, text, &draft);
        }
    }

    draft_trim(&draft);
    if (draft.rows.count == 0) refuse_empty(lines, header, &draft);
    return drafter_add(lines->drafter, draft);
}

// The line after the first block of rows at or after `line`, and after the comments that touch it.
static int32_t end_of_block(const TextLines *lines, int32_t line, int32_t end) {
    while (line < end && lines->kinds[line] != LINE_ROW)
        line++;
    while (line < end && lines->kinds[line] != LINE_BLANK)
        line++;
    return line;
}

static bool has_spawn(const TextLines *lines, int32_t first, int32_t end) {
    for (int32_t line = first; line < end; line++)
        if (lines->kinds[line] == LINE_ROW &&
            (row_census(lines->settings, text_lines_at(lines, line)).kinds & TILE_SPAWN))
            return true;
    return false;
}

static bool each_block_has_spawn(const TextLines *lines, int32_t first, int32_t last_row,
                                 int32_t end) {
    while (first <= last_row) {
        const int32_t next = end_of_block(lines, first, end);
        if (!has_spawn(lines, first, next)) return false;
        first = next;
    }
    return true;
}

static bool add_section(const TextLines *lines, int32_t first, int32_t end) {
    int32_t last_row = end - 1;
    while (last_row > first && lines->kinds[last_row] != LINE_ROW)
        last_row--;

    int32_t next = end_of_block(lines, first, end);
    const bool splits = next <= last_row && each_block_has_spawn(lines, first, last_row, end);
    while (splits && next <= last_row) {
        if (!add_level(lines, first, next)) return false;
        first = next;
        next = end_of_block(lines, first, end);
    }

    // The last level takes whatever follows its rows.
    return add_level(lines, first, end);
}

static void add_sections(Drafter *drafter) {
    const TextLines lines = text_lines_classify(drafter);
    const int32_t count = lines.count;

    int32_t first = 1, after_rows = 0;
    for (int32_t line = 1; line <= count; line++) {
        const LineKind kind = lines.kinds[line];
        if (kind == LINE_ROW) after_rows = line + 1;
        if (kind != LINE_HEADER || after_rows == 0) continue;

        // Comments go with the grid that they touch, and otherwise with the level that follows.
        int32_t end = after_rows;
        while (lines.kinds[end] == LINE_COMMENT)
            end++;
        if (end >= line) end = after_rows;

        if (!add_section(&lines, first, end)) return;
        first = end;
        after_rows = 0;
    }
    add_section(&lines, first, count + 1);
}

static Claim claim(const char *path) {
    if (text_has_suffix(path, ".lvl") || text_has_suffix(path, ".level")) return CLAIM_CERTAIN;
    return text_has_suffix(path, ".txt") ? CLAIM_IF_IT_LOOKS_SO : CLAIM_NONE;
}

static bool takes(const LevelFile *file) {
    (void)file;
    return true;
}

static FileContents split(Arena *arena, const LevelFile *file) {
    Drafter drafter = drafter_make(arena, file);
    if (drafter_check_line_ends(&drafter)) add_sections(&drafter);
    return drafter_finish(&drafter);
}

static SettingsPlace settings_place(const LevelFile *file, const LevelEntry *entry) {
    const bool semicolon_is_tile = legend_find(file->settings->legend, slice_of(";")) != NOT_A_TILE;
    return (SettingsPlace){.comment_sign = semicolon_is_tile ? "//" : ";",
                           .offset = entry->extent.start};
}

static const LevelEditing EDITING = {.settings_place = settings_place};

const LevelReader TEXT_LEVELS_READER = {
    .claim = claim,
    .takes = takes,
    .split = split,
    .read_grid = row_grid_read,
    .locator = {.cell_range = row_grid_cell_range, .cell_at = row_grid_cell_at},
    .editing = &EDITING,
};
