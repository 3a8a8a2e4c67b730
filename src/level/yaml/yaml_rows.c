// YAML has many ways to lose a row without a word: `#` starts a comment, `-` a list, `&` an anchor,
// and most styles join lines. Each is caught here and named, with its cure.
#include "level/yaml/yaml_rows.h"

#include "level/rows/row.h"

static const char QUOTE_ROWS[] = "put quotes around every row, or write the grid under `tiles: |`";
static const char LIST_ROWS[] = "start each row with `- `, and put quotes around it";
static const char USE_A_BLOCK[] = "write `|` after the key, and the rows indented under it";

static void refuse(const Drafter *drafter, Draft *draft, Range range, const char *message,
                   const char *help) {
    enum { MOST_PROBLEMS = 20 };
    if (draft->problems.count >= MOST_PROBLEMS) return;

    // Only the range's first line is marked.
    const Slice up_to_end = slice_between(drafter->source->text, 0, range.end);
    range.end = slice_find(up_to_end, range.start, slice_of("\n"));
    PUSH(drafter->arena, &draft->problems,
         (Problem){.range = range, .message = message, .help = help});
}

static int32_t line_of(const Source *source, size_t offset) {
    return source_position(source, offset).line;
}

static size_t indent_of(Slice line) {
    return (size_t)(slice_trim(line).bytes - line.bytes);
}

// In a list in brackets, a comma follows each row.
static Slice without_comma(Slice row) {
    row = slice_trim(row);
    if (row.length > 0 && row.bytes[row.length - 1] == ',') row.length--;
    return row;
}

// Looks through the comments from `line` on for one that was meant as a row. A row is indented
// past `margin`, or touches the grid and is as wide; a banner of #s is neither.
static void find_lost_row(const Drafter *drafter, Draft *draft, int32_t line, size_t margin,
                          const char *help) {
    const Source *source = drafter->source;
    const int32_t width =
        draft->rows.count > 0 ? row_census(drafter->settings, LAST(&draft->rows).text).width : 0;
    const int32_t touching = line;

    for (; line <= source->line_starts.count; line++) {
        const Slice whole = source_line(source, line);
        const Slice text = without_comma(whole);
        if (text.length == 0) continue;
        if (text.bytes[0] != '#') return;

        const bool placed =
            indent_of(whole) > margin ||
            (line == touching && row_census(drafter->settings, text).width == width);
        if (!placed || slice_starts_with(text, "# - ") ||
            !row_looks_like_tiles(drafter->settings, text))
            continue;
        refuse(
            drafter, draft, source_range(source, text),
            "YAML reads this row as a comment, since it starts with # left of where the rows start",
            help);
        return;
    }
}

// Looks for a ceiling that became a comment before the first row, from the line `top` on.
// It must be as wide as the first row.
static void find_lost_ceiling(const Drafter *drafter, Draft *draft, int32_t top, const char *help) {
    const Source *source = drafter->source;
    if (draft->rows.count == 0 || draft->problems.count > 0) return;

    const Passage first = draft->rows.items[0];
    const int32_t width = row_census(drafter->settings, first.text).width;
    for (int32_t line = line_of(source, passage_offset(first, 0)) - 1; line >= top; line--) {
        const Slice whole = source_line(source, line);
        const Slice comment = without_comma(slice_from(whole, slice_find(whole, 0, slice_of("#"))));
        if (row_census(drafter->settings, comment).width == width &&
            row_looks_like_tiles(drafter->settings, comment))
            refuse(drafter, draft, source_range(source, comment),
                   "YAML reads this row as a comment, since it starts with #", help);
    }
}

// Each line of the value is the end of a line of the source.
static void read_block(const Drafter *drafter, const Yaml *grid, Draft *draft) {
    const Source *source = drafter->source;
    int32_t line = line_of(source, slice_find(source->text, grid->range.start, slice_of("|")));
    const size_t margin = indent_of(source_line(source, line));

    for (Slice rest = grid->value.text, row; slice_next_line(&rest, &row);) {
        const Slice written = source_line(source, ++line);
        const Slice tail =
            slice_from(written, row.length < written.length ? written.length - row.length : 0);
        if (!slice_equals(row, tail)) {
            refuse(
                drafter, draft, source_range(source, written),
                "YAML splits this row at a character that it takes for a line end",
                "save the file with LF or CRLF line ends, and remove any U+0085, U+2028 or U+2029");
            return;
        }
        draft_add_row(drafter->arena, draft, passage_verbatim(source, source_range(source, tail)));
    }
    draft_trim(draft);

    find_lost_row(drafter, draft, line + 1, margin,
                  "indent all the rows alike; if the first starts with spaces, give the indent "
                  "after the bar, as in `|2`, or draw air with dots");
    find_lost_ceiling(drafter, draft, line_of(source, grid->range.start),
                      "start the rows on the line under the `|`");
}

static void read_listed_cells(const Drafter *drafter, const Yaml *row, Draft *draft) {
    PassageBuilder builder = {.text.arena = drafter->arena};
    size_t end = row->range.start;
    FOR_EACH (const Yaml *const, cell, &row->items) {
        if ((*cell)->kind != YAML_SCALAR)
            refuse(drafter, draft, (*cell)->range, "a cell must be a number or text", NULL);
        passage_add(&builder, (*cell)->value.text, (*cell)->range.start);
        end = (*cell)->range.end;
        passage_add(&builder, drafter->settings->separator, end);
    }

    draft_add_row(drafter->arena, draft, passage_finish(&builder, end));
    draft->listed_cells = true;
}

// What is wrong with a row that has no quotes, or NULL.
static const char *plain_row_fault(const Drafter *drafter, const Yaml *row, Slice rest_of_line) {
    if (row->decorated) {
        const Slice sign =
            slice_between(drafter->source->text, row->range.start, row->range.start + 1);
        const bool sign_is_tile = legend_find(drafter->settings->legend, sign) != NOT_A_TILE;
        if (row->value.text.length == 0 || sign_is_tile)
            return "YAML reads the start of this row as an anchor or a tag, since it starts with & "
                   "or !";
    }

    const Slice comment = slice_trim(rest_of_line);
    const bool commented = slice_starts_with(comment, "#");
    if (row->value.text.length == 0)
        return commented ? "YAML reads this row as a comment, since it starts with #"
                         : "YAML reads this row as empty";
    if (commented && row_looks_like_tiles(drafter->settings, comment))
        return "YAML reads the end of this row as a comment, since a # follows a space";
    return NULL;
}

// The columns where the text of rows starts; 0 if there is no such row yet.
typedef struct {
    int32_t plain, quoted;
} Margins;

static void read_plain_row(const Drafter *drafter, const Yaml *row, Margins *margins,
                           Draft *draft) {
    const Source *source = drafter->source;
    const Position start = source_position(source, row->value.start);
    const Slice line = source_line(source, start.line);

    Range range = row->range;
    const size_t line_end = source_range(source, line).end;
    if (line_end > range.end) range.end = line_end;
    const char *fault =
        plain_row_fault(drafter, row, slice_between(source->text, row->range.end, range.end));

    // Rows after `- ` start in one column, unless YAML took spaces off the front of one.
    if (!fault && !row->decorated && slice_starts_with(slice_trim(line), "- ")) {
        const bool shifted = (margins->plain && start.column != margins->plain) ||
                             (margins->quoted && start.column > margins->quoted);
        if (shifted && drafter->settings->separator.length == 0)
            fault = "YAML drops the spaces that start a row, so this one no longer lines up with "
                    "the others";
        else
            margins->plain = start.column;
    }

    if (fault)
        refuse(drafter, draft, range, fault, QUOTE_ROWS);
    else
        draft_add_row(drafter->arena, draft, row->value);
}

static void read_nested_list(const Drafter *drafter, const Yaml *row, Draft *draft) {
    const bool bracketed =
        slice_starts_with(slice_from(drafter->source->text, row->range.start), "[");
    if (drafter->settings->separator.length > 0)
        read_listed_cells(drafter, row, draft);
    else if (!bracketed)
        refuse(drafter, draft, row->range,
               "YAML reads this row as a list, since it starts with `- `", QUOTE_ROWS);
    else if (draft->problems.count == 0)
        refuse(drafter, draft, row->range, "this row is a list, not text",
               "for rows that are lists of cells, set `source: {separator: \",\"}` and list "
               "the tokens in `legend`");
}

static bool spans_lines(const Yaml *row) {
    return row->joins_lines || row->style == STYLE_LITERAL ||
           memchr(row->value.text.bytes, '\n', row->value.text.length);
}

static void read_item(const Drafter *drafter, const Yaml *row, Margins *margins, Draft *draft) {
    if (row->kind == YAML_LIST)
        read_nested_list(drafter, row, draft);
    else if (row->kind != YAML_SCALAR)
        refuse(drafter, draft, row->range, "YAML reads this row as a mapping", QUOTE_ROWS);
    else if (spans_lines(row))
        refuse(drafter, draft, row->range, "YAML joins several lines into this one row", LIST_ROWS);
    else if (row->style == STYLE_PLAIN)
        read_plain_row(drafter, row, margins, draft);
    else
        draft_add_row(drafter->arena, draft, row->value);
}

static void read_json_item(const Drafter *drafter, const Yaml *row, Draft *draft) {
    static const char HELP[] = "write each row as one string";
    if (row->kind == YAML_LIST)
        read_nested_list(drafter, row, draft);
    else if (row->kind == YAML_MAP)
        refuse(drafter, draft, row->range, "this row is an object, not text", HELP);
    else if (spans_lines(row))
        refuse(drafter, draft, row->range, "this row holds a line break", HELP);
    else
        draft_add_row(drafter->arena, draft, row->value);
}

// The line of the key that a list stands under, above any comments between the two.
static int32_t line_of_key(const Source *source, const Yaml *list) {
    int32_t line = line_of(source, list->range.start);
    if (!slice_starts_with(slice_trim(source_line(source, line)), "-")) return line;

    while (slice_starts_with(slice_trim(source_line(source, line - 1)), "#"))
        line--;
    // Comments that open a file are a banner.
    return line > 1 ? line - 1 : line_of(source, list->range.start);
}

static void read_list(const Drafter *drafter, const Yaml *grid, Draft *draft) {
    if (grid->json) {
        FOR_EACH (const Yaml *const, row, &grid->items)
            read_json_item(drafter, *row, draft);
        return;
    }

    Margins margins = {0};
    FOR_EACH (const Yaml *const, row, &grid->items)
        if ((*row)->style == STYLE_QUOTED && margins.quoted == 0)
            margins.quoted = source_position(drafter->source, (*row)->range.start).column + 1;

    int32_t last_line = 0;
    FOR_EACH (const Yaml *const, row, &grid->items) {
        read_item(drafter, *row, &margins, draft);
        const int32_t line = line_of(drafter->source, (*row)->range.end);
        if (line != last_line && draft->problems.count == 0)
            find_lost_row(drafter, draft, line + 1, SIZE_MAX, LIST_ROWS);
        last_line = line;
    }
    find_lost_ceiling(drafter, draft, line_of_key(drafter->source, grid), LIST_ROWS);
}

void yaml_rows_read(const Drafter *drafter, const Yaml *grid, Draft *draft) {
    if (grid->kind == YAML_LIST)
        read_list(drafter, grid, draft);
    else if (grid->style == STYLE_LITERAL)
        read_block(drafter, grid, draft);
    else if (grid->style == STYLE_FOLDED)
        refuse(drafter, draft, grid->range, "`>` folds the rows: YAML joins them into one line",
               "write `|` in its place");
    else if (grid->joins_lines)
        refuse(drafter, draft, grid->range, "YAML joins these rows into one line", USE_A_BLOCK);
    else if (grid->style == STYLE_QUOTED)
        draft_add_lines(drafter->arena, draft, grid->value);
    else
        refuse(drafter, draft, grid->range,
               "the grid is one plain line of YAML, and any row that starts with # is read as a "
               "comment",
               USE_A_BLOCK);

    if (draft->rows.count == 0 && draft->problems.count == 0)
        refuse(drafter, draft, grid->range, "the grid is empty", NULL);
}
