// A text file is comments, blank lines, headers and rows. Lines are sorted into those first; then
// each header starts a section, and a section is one level or, if every block of it between blank
// lines has a spawn, one level a block.
#include "level/text/text_levels.h"

#include <ctype.h>

#include "base/utf8.h"
#include "level/rows/draft.h"
#include "level/rows/row.h"
#include "level/rows/row_grid.h"

typedef enum { LINE_BLANK, LINE_COMMENT, LINE_HEADER, LINE_ROW } LineKind;

typedef struct {
    Drafter *drafter;
    const Settings *settings;
    uint8_t *kinds; // LineKind, by line from 1; blank just outside the file
    int32_t count;
} Lines;

static Slice text_of(const Lines *lines, int32_t line) {
    return source_line(lines->drafter->source, line);
}

// The length of the sign that starts a comment on this line, or 0.
static size_t comment_sign(const Settings *settings, Slice line) {
    const size_t length =
        (size_t)slice_starts_with(line, ";") + 2 * (size_t)slice_starts_with(line, "//");
    return length > 0 && legend_find(settings->legend, slice_between(line, 0, 1)) == NOT_A_TILE
               ? length
               : 0;
}

// A comment that follows tiles on their line, or an empty slice.
static Slice comment_after_tiles(const Settings *settings, Slice line) {
    if (!memchr(line.bytes, ' ', line.length)) return slice_of("");
    const size_t semicolon = slice_find(line, 0, slice_of(" ;")),
                 slashes = slice_find(line, 0, slice_of(" //")),
                 at = semicolon < slashes ? semicolon : slashes;
    if (at == line.length || settings->separator.length > 0 ||
        comment_sign(settings, slice_from(line, at + 1)) == 0)
        return slice_of("");
    const RowCensus census = row_census(settings, slice_between(line, 0, at));
    return census.marks > 0 && census.tiles == census.marks ? slice_from(line, at + 1)
                                                            : slice_of("");
}

static LineKind first_guess(const Settings *settings, Slice line) {
    line = slice_trim(line);
    if (line.length == 0) return LINE_BLANK;
    if (comment_sign(settings, line) > 0) return LINE_COMMENT;
    return row_has_word(settings, line) && comment_after_tiles(settings, line).length == 0
               ? LINE_HEADER
               : LINE_ROW;
}

// The nearest line in a direction that is not a comment.
static int32_t neighbour(const Lines *lines, int32_t line, int32_t direction) {
    do
        line += direction;
    while (lines->kinds[line] == LINE_COMMENT);
    return line;
}

// Whether `other` is a row, and the line is as wide: all of it, or its tiles before a note.
static bool is_row_as_wide(const Lines *lines, int32_t line, int32_t other) {
    if (lines->kinds[other] != LINE_ROW) return false;
    const int32_t width = row_census(lines->settings, text_of(lines, other)).width;
    const Slice text = text_of(lines, line);
    const size_t indent = (size_t)(slice_trim(text).bytes - text.bytes);
    const RowCensus start = row_census(
        lines->settings, slice_between(text, 0, slice_find(text, indent, slice_of(" "))));
    return row_census(lines->settings, text).width == width ||
           (start.width == width && start.tiles == start.marks && start.marks > 3);
}

// A line without words that still belongs to a header: a rule such as `---` under or over it, or
// a title such as `1-1` that stands apart from the grid.
static bool is_trimming(const Lines *lines, int32_t line) {
    const int32_t above = neighbour(lines, line, -1), below = neighbour(lines, line, 1);
    if (lines->kinds[above] == LINE_ROW) return false;
    const Slice text = slice_trim(text_of(lines, line));
    if (slice_is(text, "---"))
        return lines->kinds[above] == LINE_HEADER || lines->kinds[below] == LINE_HEADER;
    if (lines->kinds[below] == LINE_ROW) return false;
    int32_t next = below;
    while (next <= lines->count && lines->kinds[next] <= LINE_COMMENT)
        next++;
    if (next > lines->count || is_row_as_wide(lines, line, next)) return false;
    const RowCensus census = row_census(lines->settings, text);
    const bool dashes = census.kinds == TILE_ONE_WAY && census.air == 0 &&
                        census.marks == census.width && text.bytes == text_of(lines, line).bytes;
    return 2 * census.tiles < census.marks || (dashes && lines->kinds[above] == LINE_HEADER);
}

static void sort_lines(Lines *lines) {
    uint8_t *kinds = lines->kinds;
    for (int32_t line = 1; line <= lines->count; line++)
        kinds[line] = (uint8_t)first_guess(lines->settings, text_of(lines, line));
    for (int32_t line = 1; line <= lines->count; line++)
        if (kinds[line] == LINE_ROW && is_trimming(lines, line)) kinds[line] = LINE_HEADER;
    for (int32_t line = 1; line <= lines->count; line++)
        if (kinds[line] == LINE_HEADER && is_row_as_wide(lines, line, neighbour(lines, line, -1)))
            kinds[line] = LINE_ROW;
    for (int32_t line = lines->count; line >= 1; line--)
        if (kinds[line] == LINE_HEADER && !slice_is(slice_trim(text_of(lines, line)), "---") &&
            is_row_as_wide(lines, line, neighbour(lines, line, 1)))
            kinds[line] = LINE_ROW;
}

static Slice strip(Slice text, const char *signs) {
    text = utf8_trim(text);
    while (text.length > 0 && strchr(signs, text.bytes[0]))
        text = slice_from(text, 1);
    while (text.length > 0 && strchr(signs, text.bytes[text.length - 1]))
        text.length--;
    return utf8_trim(text);
}

// The value of `name:`, else the first line: without its trimming, or a label such as `Level 1:`.
static const char *read_name(const Lines *lines, int32_t first, int32_t end) {
    Slice name = {0};
    for (int32_t line = first; line < end; line++) {
        if (lines->kinds[line] != LINE_HEADER) continue;
        const Slice text = strip(text_of(lines, line), "#=-* \t");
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

static bool add_level(const Lines *lines, int32_t first, int32_t end) {
    Drafter *drafter = lines->drafter;
    Draft draft = {.name = read_name(lines, first, end)};
    int32_t header = 0;
    for (int32_t line = first; line < end; line++) {
        const Slice text = text_of(lines, line);
        const LineKind kind = lines->kinds[line];
        const Slice comment =
            kind == LINE_ROW ? comment_after_tiles(lines->settings, text) : slice_of("");
        if (comment.length > 0 && draft.problems.count == 0)
            source_add_problem(drafter->arena, &draft.problems,
                               source_range(drafter->source, comment),
                               "a comment cannot follow the tiles of a row")
                ->help = "move it to a line of its own";
        if (kind == LINE_COMMENT) draft_read_comment(drafter, &draft, strip(text, ";/"));
        if (kind == LINE_HEADER) draft_read_comment(drafter, &draft, strip(text, "# \t"));
        if (kind == LINE_HEADER && !header) header = line;
        if (kind == LINE_ROW || (kind == LINE_BLANK && draft.rows.count > 0))
            draft_add_row(drafter->arena, &draft,
                          passage_verbatim(drafter->source, source_range(drafter->source, text)));
    }
    draft_trim(&draft);
    if (draft.rows.count == 0 && header)
        source_add_problem(drafter->arena, &draft.problems,
                           source_range(drafter->source, text_of(lines, header)),
                           "this text is read as a level's header, but no grid follows it")
            ->help =
            "start a note with `;`; if these are tiles, add them to `legend` in .hoplint.yaml";
    else if (draft.rows.count == 0)
        source_add_problem(drafter->arena, &draft.problems, (Range){0, 0},
                           "the file is empty: it has no grid of tiles");
    return drafter_add(drafter, draft);
}

// The line after the first block of rows at or after `line`, and after the comments that touch it.
static int32_t end_of_block(const Lines *lines, int32_t line, int32_t end) {
    while (line < end && lines->kinds[line] != LINE_ROW)
        line++;
    while (line < end && lines->kinds[line] != LINE_BLANK)
        line++;
    return line;
}

static bool has_spawn(const Lines *lines, int32_t first, int32_t end) {
    for (int32_t line = first; line < end; line++)
        if (lines->kinds[line] == LINE_ROW &&
            (row_census(lines->settings, text_of(lines, line)).kinds & TILE_SPAWN))
            return true;
    return false;
}

static bool add_section(const Lines *lines, int32_t first, int32_t end) {
    int32_t last_row = end - 1;
    while (last_row > first && lines->kinds[last_row] != LINE_ROW)
        last_row--;
    bool splits = end_of_block(lines, first, end) <= last_row;
    for (int32_t line = first, next = 0; splits && line <= last_row; line = next)
        splits = has_spawn(lines, line, next = end_of_block(lines, line, end));
    for (int32_t next = 0; splits && (next = end_of_block(lines, first, end)) <= last_row;
         first = next)
        if (!add_level(lines, first, next)) return false;
    return add_level(lines, first, end);
}

static void add_sections(Drafter *drafter) {
    const Source *source = drafter->source;
    const int32_t count = source->line_starts.count;
    Lines lines = {drafter, drafter->settings, NEW_ARRAY(drafter->arena, uint8_t, count + 2),
                   count};
    sort_lines(&lines);
    int32_t first = 1, after_rows = 0;
    for (int32_t line = 1; line <= count; line++) {
        const LineKind kind = lines.kinds[line];
        if (kind == LINE_ROW) after_rows = line + 1;
        if (kind != LINE_HEADER || after_rows == 0) continue;
        // Comments go with the grid that they touch, and otherwise with the level that follows.
        int32_t end = after_rows;
        while (lines.kinds[end] == LINE_COMMENT)
            end++;
        if (!add_section(&lines, first, end < line ? end : after_rows)) return;
        first = end < line ? end : after_rows;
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
