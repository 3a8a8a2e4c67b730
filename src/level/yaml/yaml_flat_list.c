// Read as rows, a flat list is a shaft one cell wide, in which the player may well fall from the
// spawn to the goal. So it is refused, though a real level of one column looks the same.
#include "level/yaml/yaml_flat_list.h"

#include "base/utf8.h"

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

bool yaml_flat_list_refuse(const Drafter *drafter, const Yaml *grid, Draft *draft) {
    if (grid->kind != YAML_LIST || grid->items.count < 2) return false;

    int32_t cells = 0;
    FOR_EACH (const Yaml *const, item, &grid->items) {
        const ItemKind kind = item_kind(drafter->settings, *item);
        if (kind == ITEM_ROW) return false;
        cells += kind == ITEM_CELL;
    }
    if (2 * cells < grid->items.count) return false;

    const Range start = {.start = grid->range.start, .end = grid->range.start + 1};
    Problem *problem = source_add_problem(
        drafter->arena, &draft->problems, start,
        "the grid is a flat list of %d cells, which does not say where its rows end",
        grid->items.count);
    problem->help = "write each row as one string, or as a list of its own; write a level that is "
                    "one column wide as one text, with a line for each row";
    return true;
}
