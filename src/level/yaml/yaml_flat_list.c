// Read as rows, a flat list is a shaft one cell wide, in which the player may well fall from the
// spawn to the goal. So without a width it is refused, though a real level of one column looks the
// same. With one, its cells are joined into a long row of text, which is then cut.
#include "level/yaml/yaml_flat_list.h"

#include <math.h>

#include "base/utf8.h"
#include "level/rows/row.h"

typedef enum { ITEM_CELL, ITEM_EITHER, ITEM_ROW } ItemKind;

static ItemKind item_kind(const Settings *settings, const Yaml *item) {
    const Slice text = item->value.text;
    if (item->kind != YAML_SCALAR) return ITEM_ROW;
    // A bare item that is empty is a row that YAML took for a comment, which has its own message.
    if (text.length == 0) return item->style == STYLE_PLAIN ? ITEM_ROW : ITEM_EITHER;

    Slice rest = text;
    utf8_next_character(&rest);
    if (rest.length == 0) return ITEM_CELL;

    // With no separator, `1001` may be a row of four cells, or a tile's number.
    double value = 0;
    const bool number = item->style == STYLE_PLAIN && slice_to_real(text, &value);
    if (settings->separator.length == 0)
        return number || yaml_is_null(item) ? ITEM_EITHER : ITEM_ROW;

    const Slice sign = slice_trim(settings->separator);
    if (slice_find(text, 0, sign.length > 0 ? sign : settings->separator) < text.length)
        return ITEM_ROW;
    return number || legend_find(settings->legend, text) != NOT_A_TILE ? ITEM_CELL : ITEM_EITHER;
}

static bool is_flat(const Settings *settings, const Yaml *grid, bool has_width) {
    if (grid->kind != YAML_LIST || grid->items.count < 2) return false;

    int32_t cells = 0;
    int32_t rows = 0;
    FOR_EACH (const Yaml *const, item, &grid->items) {
        const ItemKind kind = item_kind(settings, *item);
        cells += kind == ITEM_CELL;
        rows += kind == ITEM_ROW;
    }

    // A width settles any doubt, and a few items that are no cells are then slips.
    if (has_width) return 2 * rows < grid->items.count;
    return rows == 0 && 2 * cells >= grid->items.count;
}

static void refuse_without_width(const Drafter *drafter, const Yaml *grid, Draft *draft) {
    Arena *arena = drafter->arena;
    const Range start = {.start = grid->range.start, .end = grid->range.start + 1};
    const char *key = drafter->settings->width_key;

    if (key) {
        Problem *problem = source_add_problem(
            arena, &draft->problems, start,
            "the grid is a flat list of %d cells, but the level has no %s to give its width",
            grid->items.count, utf8_quote(arena, slice_of(key)));
        problem->help = "add that key beside the grid, or correct `source.width`";
        return;
    }

    Problem *problem = source_add_problem(
        arena, &draft->problems, start,
        "the grid is a flat list of %d cells, which does not say where its rows end",
        grid->items.count);
    problem->help =
        "name the key that holds its width, as in `source: {width: KEY}`; write a level "
        "that is one column wide as one text, with a line for each row";
}

// False, with a problem, unless the item would be read back from a row as one cell.
static bool check_cell(const Drafter *drafter, const Yaml *item, Draft *draft) {
    const ItemKind kind = item_kind(drafter->settings, item);
    const bool separated = drafter->settings->separator.length > 0;
    if (kind == ITEM_CELL || (kind == ITEM_EITHER && separated)) return true;

    Problem *problem = source_add_problem(drafter->arena, &draft->problems, item->range,
                                          "this item of a flat list is not one cell");
    if (item->kind != YAML_SCALAR) return false;

    if (item->value.text.length == 0 && item->style == STYLE_PLAIN)
        problem->help = "put quotes around a cell such as '#', which YAML reads as a comment";
    else if (!separated)
        problem->help =
            "for cells of more than one character, set `source: {separator: \",\"}` and "
            "list the tokens in `legend`";
    return false;
}

// False, with a problem, unless it is a number of columns.
static bool read_width(const Drafter *drafter, const Yaml *node, Draft *draft, int32_t *width) {
    double value = 0;
    const bool is_number = node->kind == YAML_SCALAR && slice_to_real(node->value.text, &value);
    if (is_number && value >= 1 && value <= MAX_COLUMNS && value == floor(value)) {
        *width = (int32_t)value;
        return true;
    }

    source_add_problem(drafter->arena, &draft->problems, node->range,
                       "the grid's width must be a whole number of cells, from 1 to 65,536");
    return false;
}

static void cut_row(const Drafter *drafter, Passage all, const Yaml *width_node, Draft *draft) {
    int32_t width = 0;
    if (!read_width(drafter, width_node, draft, &width)) return;
    draft->width_range = passage_range(width_node->value);

    int32_t cells = 0;
    size_t row_start = 0;
    Slice rest = all.text;
    for (Slice cell; row_next_cell(&rest, drafter->settings->separator, &cell);) {
        if (++cells % width != 0) continue;

        const size_t row_end = all.text.length - rest.length;
        draft_add_row(drafter->arena, draft,
                      passage_part(all, slice_between(all.text, row_start, row_end)));
        row_start = row_end;
    }
    if (cells % width == 0) return;

    Problem *problem =
        source_add_problem(drafter->arena, &draft->problems, width_node->range,
                           "the grid's %d cells do not make whole rows of %d: the last has %d",
                           cells, width, cells % width);
    problem->help = "the width counts cells, not pixels";
}

bool yaml_flat_list_read(const Drafter *drafter, const Yaml *grid, const Yaml *width,
                         Draft *draft) {
    if (!is_flat(drafter->settings, grid, width != NULL)) return false;
    if (!width) {
        refuse_without_width(drafter, grid, draft);
        return true;
    }

    PassageBuilder builder = {.text.arena = drafter->arena};
    FOR_EACH (const Yaml *const, item, &grid->items) {
        if (!check_cell(drafter, *item, draft)) return true;
        passage_add(&builder, (*item)->value.text, (*item)->range.start);
        passage_add(&builder, drafter->settings->separator, (*item)->range.end);
    }

    draft->listed_cells = true;
    cut_row(drafter, passage_finish(&builder, LAST(&grid->items)->range.end), width, draft);
    return true;
}

void yaml_flat_list_cut(const Drafter *drafter, const Yaml *width, Draft *draft) {
    if (!width || draft->rows.count != 1 || draft->problems.count > 0) return;

    const Passage all = draft->rows.items[0];
    draft->rows.count = 0;
    cut_row(drafter, all, width, draft);
}
