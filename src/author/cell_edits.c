// The edits come from comparing the contents of each cell with its first ones.
#include "author/cell_edits.h"

#include <assert.h>

// A blank line of an indented grid may lack the indent.
static Slice missing_indent(const EditableLevel *editable, size_t offset) {
    const Source *source = editable->original->source;
    const Position first = source_position(source, level_row_start(editable->original, 0));
    const Position here = source_position(source, offset);

    const Slice indent =
        slice_between(source_line(source, first.line), 0, (size_t)first.column - 1);
    if (here.column >= first.column || slice_trim(indent).length > 0) return slice_of("");
    return slice_from(indent, (size_t)here.column - 1);
}

static void add_edit(Arena *arena, Edits *edits, size_t start, size_t end, Slice text) {
    assert(start <= end);
    PUSH(arena, edits, (Edit){.range = {.start = start, .end = end}, .text = text});
}

// A cell that goes takes with it what separates it from the next, or else from the one before.
static void edit_row(Arena *arena, const EditableLevel *editable, int32_t row,
                     const CellRanges *cells, Edits *edits) {
    const int32_t row_index =
        grid_index(&editable->original->grid, (Cell){.column = 0, .row = row});
    const size_t end =
        cells->count > 0 ? LAST(cells).end : level_row_start(editable->original, row);

    // New cells are parted as the row's first two are.
    Slice separator = editable->level.settings->separator;
    if (cells->count > 1)
        separator = editable_level_written(
            editable, (Range){.start = cells->items[0].end, .end = cells->items[1].start});

    Buffer added = {.arena = arena};
    int32_t next = 0; // the first of the written cells that is not yet dealt with
    FOR_EACH (const int32_t, column, &editable->columns) {
        if (*column >= editable->widths[row]) break;
        const int32_t stamp = editable->contents[row_index + *column];
        const Slice text = editable->stamps.items[stamp].written;

        if (*column >= cells->count) {
            const bool opens_row = next == 0 && added.length == 0;
            buffer_add(&added, opens_row ? missing_indent(editable, end) : separator);
            buffer_add(&added, text);
            continue;
        }

        const Range cell = ITEM(cells, *column);
        if (next < *column)
            add_edit(arena, edits, ITEM(cells, next).start, cell.start, slice_of(""));
        if (stamp != editable->first_contents[row_index + *column])
            add_edit(arena, edits, cell.start, cell.end, text);
        next = *column + 1;
    }
    if (next == cells->count && added.length == 0) return;

    // One edit drops the deleted cells that end the row, and adds the new ones.
    size_t start = end;
    if (next > 0)
        start = ITEM(cells, next - 1).end;
    else if (cells->count > 0)
        start = cells->items[0].start;
    add_edit(arena, edits, start, end, buffer_slice(&added));
}

Edits cell_edits_of(Arena *arena, const EditableLevel *editable) {
    Edits edits = {0};
    CellRanges ranges = {0};
    Slices tokens = {0};
    for (int32_t row = 0; row < editable->level.grid.height; row++) {
        editable_level_split_row(arena, editable->original, row, &ranges, &tokens);
        edit_row(arena, editable, row, &ranges, &edits);
    }

    // A flat list is cut into rows by its width.
    const Range written = editable->original->width_range;
    const int32_t width = editable->level.grid.width;
    if (written.end > written.start && width != editable->original->grid.width)
        add_edit(arena, &edits, written.start, written.end,
                 slice_of(text_format(arena, "%d", width)));
    return edits;
}
