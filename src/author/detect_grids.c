// A grid is known by its shape: several lines in a row, alike in width, made of runs of the same
// character, with no words in them.
#include "author/detect_grids.h"

#include <ctype.h>

#include "base/random.h"
#include "level/code/code_comment.h"
#include "level/rows/row.h"

enum { LEAST_ROWS = 3, LEAST_WIDTH = 5, MOST_TOKENS = 200 };

// A comment may follow a row in quotes.
static Slice without_comment(Slice text) {
    if (text.length == 0 || !strchr("\"'", text.bytes[0])) return text;

    size_t end = slice_find(text, 1, slice_between(text, 0, 1)) + 1;
    while (end < text.length && strchr(",;+ \t])}", text.bytes[end]))
        end++;

    const bool commented = end < text.length && code_comment_may_start(text.bytes[end]);
    return commented ? slice_between(text, 0, end) : text;
}

// The row that a line holds, without the quotes, commas and brackets around it.
static Slice row_in(Slice line, DetectedWriting *writing) {
    Slice text = slice_trim(line);
    if (slice_starts_with(text, "- \"") || slice_starts_with(text, "- '") ||
        slice_starts_with(text, "- ["))
        text = slice_from(text, 2);

    const Slice quoted = row_drop_trailing(without_comment(text), ",;+ \t])}");
    *writing = (DetectedWriting){0};
    if (quoted.length >= 2 && strchr("\"'", quoted.bytes[0]) &&
        quoted.bytes[quoted.length - 1] == quoted.bytes[0]) {
        writing->row_quote = quoted.bytes[0];
        text = slice_between(quoted, 1, quoted.length - 1);
        return slice_between(text, 0, slice_find(text, 0, slice_of("\\n")));
    }

    size_t commas = 0;
    for (size_t i = 0; i < text.length; i++)
        commas += text.bytes[i] == ',';
    // Commas part the cells if at least one byte in five is one.
    writing->commas = commas + 1 >= LEAST_WIDTH && 5 * commas >= text.length;
    if (writing->commas)
        return row_drop_trailing(slice_from(text, strchr("[{", text.bytes[0]) ? 1 : 0), "]},");

    // The last row of a long string may close it.
    const Slice fenced = row_drop_trailing(text, ",;)");
    const bool closes = fenced.length > 0 && strchr("`\"]", fenced.bytes[fenced.length - 1]);
    return closes ? row_drop_trailing(fenced, "`\"]") : text;
}

static Slice separator_of(DetectedWriting writing) {
    return slice_of(writing.commas ? "," : "");
}

static bool is_small_letter(Slice cell) {
    return cell.length == 1 && islower((uint8_t)cell.bytes[0]);
}

// The width of a row in cells; 0 if it changes too often to be anything but prose or code.
static int32_t row_width(Slice row, DetectedWriting writing) {
    int32_t width = 0;
    int32_t changes = 0;
    int32_t spelling = 0; // changes from one small letter to another, as in words

    Slice previous = slice_of("");
    for (Slice cell; row_next_cell(&row, separator_of(writing), &cell); previous = cell) {
        const bool changed = !slice_equals(cell, previous);
        width++;
        changes += changed;
        spelling += changed && is_small_letter(cell) && is_small_letter(previous);
    }

    const bool wordy = 4 * spelling >= width;
    const bool has_runs = 10 * changes <= 9 * width;
    return width >= LEAST_WIDTH && !wordy && has_runs ? width : 0;
}

static void tally(DetectedGrids *detected, Slice row, DetectedWriting writing) {
    Arena *arena = detected->arena;
    for (Slice cell; row_next_cell(&row, separator_of(writing), &cell);) {
        const uint64_t key = hash_bytes(0, cell.bytes, cell.length);
        int32_t index = table_get(&detected->by_token, key);
        if (index == NONE && detected->tallies.count < MOST_TOKENS) {
            index = detected->tallies.count;
            *table_slot(arena, &detected->by_token, key) = index;
            const Slice token = {.bytes = slice_copy(arena, cell), .length = cell.length};
            PUSH(arena, &detected->tallies, (DetectedToken){.token = token, .last_grid = NONE});
        }

        if (index == NONE) continue;
        DetectedToken *known = &detected->tallies.items[index];
        known->count++;
        known->grids += known->last_grid != detected->grids;
        known->last_grid = detected->grids;
    }
}

// Tallies the rows if they are a grid: a spawn over a floor in the default legend, or else enough
// rows, most as wide as the one before, and not all the same.
static bool take_grid(DetectedGrids *detected, const Slices *rows, DetectedWriting writing) {
    int32_t even = 0, different = 0;
    bool known = false;
    for (int32_t i = 1; i < rows->count; i++) {
        const Slice above = rows->items[i - 1], row = rows->items[i];
        even += row_width(row, writing) == row_width(above, writing);
        different += !slice_equals(row, above);
        known |= row_looks_like_tiles(detected->base, row) &&
                 (row_census(detected->base, above).kinds & TILE_SPAWN);
    }

    const bool mostly_even = 3 * even >= 2 * (rows->count - 1);
    const bool shaped = rows->count >= LEAST_ROWS && different > 0 && mostly_even;
    if (!known && !shaped) return false;

    FOR_EACH (const Slice, row, rows)
        tally(detected, *row, writing);
    detected->commas |= writing.commas;
    detected->grids++;
    return true;
}

static void add_writing(Arena *arena, DetectedWritings *writings, DetectedWriting writing) {
    if (writing.row_quote || writing.commas) writing.fence = 0;
    if (writing.fence == '\'') writing.fence = '"';

    FOR_EACH (const DetectedWriting, known, writings)
        if (known->row_quote == writing.row_quote && known->fence == writing.fence &&
            known->commas == writing.commas)
            return;
    PUSH(arena, writings, writing);
}

bool detect_grids_in_source(DetectedGrids *detected, Arena *scratch, Slice text,
                            DetectedWritings *writings) {
    Slices rows = {0};
    DetectedWriting open = {0};
    char fence = 0;
    bool any = false;

    // A blank line past the end closes the last grid.
    for (bool more = true; more;) {
        Slice line = slice_of("");
        more = slice_next_line(&text, &line);
        DetectedWriting here;
        const Slice row = row_in(line, &here);
        const bool fits = row_width(row, here) > 0;

        if (!fits || here.row_quote != open.row_quote || here.commas != open.commas) {
            if (take_grid(detected, &rows, open)) {
                add_writing(detected->arena, writings,
                            (DetectedWriting){.row_quote = open.row_quote,
                                              .fence = fence,
                                              .commas = open.commas});
                any = true;
            }
            rows.count = 0;
        }

        open = here;
        line = row_drop_trailing(line, " \\");
        if (fits)
            PUSH(scratch, &rows, row);
        else if (line.length > 0)
            fence = line.bytes[line.length - 1];
    }
    return any;
}

// The rows that a value would give as a grid: its lines, its strings, or its lists of cells.
static Slices rows_of(Arena *scratch, const Yaml *node, DetectedWriting *writing) {
    Slices rows = {0};
    for (Slice rest = node->value.text, line;
         node->kind == YAML_SCALAR && slice_next_line(&rest, &line);)
        PUSH(scratch, &rows, line);

    FOR_EACH (const Yaml *const, item, &node->items) {
        if (node->kind == YAML_MAP || (*item)->kind == YAML_MAP) return (Slices){0};
        Buffer cells = {.arena = scratch};
        FOR_EACH (const Yaml *const, cell, &(*item)->items) {
            if ((*cell)->kind != YAML_SCALAR) return (Slices){0};
            buffer_puts(&cells, cell == (*item)->items.items ? "" : ",");
            buffer_add(&cells, (*cell)->value.text);
        }
        writing->commas = (*item)->kind == YAML_LIST;
        PUSH(scratch, &rows, writing->commas ? buffer_slice(&cells) : (*item)->value.text);
    }
    return rows;
}

// `key` is that of the node, or NULL.
static bool detect_in_value(DetectedGrids *detected, Arena *scratch, const Yaml *key,
                            const Yaml *node) {
    DetectedWriting writing = {0};
    const Slices rows = rows_of(scratch, node, &writing);
    int32_t fitting = 0;
    FOR_EACH (const Slice, row, &rows)
        fitting += row_width(*row, writing) > 0;

    if (2 * fitting > rows.count && take_grid(detected, &rows, writing)) {
        if (key) detected->grid_key = slice_copy(detected->arena, key->value.text);
        return true;
    }

    // A mapping's items are its keys and values in turn.
    const bool keyed = node->kind == YAML_MAP;
    const int32_t stride = keyed ? 2 : 1;
    bool any = false;
    for (int32_t i = stride - 1; i < node->items.count; i += stride) {
        const Yaml *name = keyed ? node->items.items[i - 1] : NULL;
        if (name && name->kind != YAML_SCALAR) name = NULL;
        any |= detect_in_value(detected, scratch, name, node->items.items[i]);
    }
    return any;
}

bool detect_grids_in_values(DetectedGrids *detected, Arena *scratch, const Source *source) {
    YamlNodes documents = {0};
    Problem problem;
    bool any = false;

    yaml_parse(scratch, source, (Range){.end = source->text.length}, &documents, &problem);
    FOR_EACH (const Yaml *const, document, &documents)
        any |= (*document)->weight <= MAX_FILE_BYTES &&
               detect_in_value(detected, scratch, NULL, *document);
    return any;
}
