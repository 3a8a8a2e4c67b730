// Changes go to a copy of the grid, and to a table of how each original cell is written. Comparing
// that table with its first state gives the edits.
#include "author/editable_level.h"

#include <assert.h>

#include "base/number.h"
#include "base/random.h"
#include "level/rows/row.h"

typedef VEC(Range) Ranges;

// Lists where each cell of a row is written, and its token.
static void split_row(Arena *arena, const Level *level, int32_t index, Ranges *ranges,
                      Slices *tokens) {
    const Passage row = level->text_rows.items[index];
    ranges->count = tokens->count = 0;
    for (Slice rest = row.text, token; row_next_cell(&rest, level->settings->separator, &token);) {
        PUSH(arena, ranges, passage_range(passage_part(row, token)));
        PUSH(arena, tokens, token);
    }
}

static Slice written_at(const EditableLevel *editable, Range range) {
    return slice_between(editable->original->source->text, range.start, range.end);
}

int32_t editable_level_stamp(EditableLevel *editable, Tiles kind) {
    for (int32_t i = 0; i < editable->stamps.count; i++)
        if (editable->stamps.items[i].tiles == kind) return i;

    const Slice token = legend_token(editable->level.settings->legend, kind);
    if (token.length == 0 && kind != TILE_EMPTY) return NONE;
    PUSH(editable->arena, &editable->stamps, (Stamp){.written = token, .tiles = kind});
    return editable->stamps.count - 1;
}

// The stamp of a cell that is written so, which is added if it is new.
static int32_t stamp_for(EditableLevel *editable, Table *by_text, Slice written, Slice token) {
    int32_t *stamp =
        table_slot(editable->arena, by_text, hash_bytes(0, written.bytes, written.length));
    if (*stamp != NONE) return *stamp;

    const Tiles tiles = (Tiles)legend_find(editable->original->settings->legend, token);
    *stamp = editable->stamps.count;
    PUSH(editable->arena, &editable->stamps,
         (Stamp){.written = written, .tiles = tiles, .air = !tiles && slice_is(written, " ")});
    return *stamp;
}

// Air is the commonest of the empty tiles. The others, but for the space, are decoration.
static void read_contents(EditableLevel *editable) {
    const Level *level = editable->original;
    Ranges ranges = {0};
    Slices tokens = {0};
    Table stamps_by_text = {0};
    Table uses_by_stamp = {0};
    int32_t most_uses = 0;

    for (int32_t row = 0; row < level->grid.height; row++) {
        split_row(editable->arena, level, row, &ranges, &tokens);
        for (int32_t column = 0; column < ranges.count; column++) {
            const Slice written = written_at(editable, ranges.items[column]);
            const int32_t stamp =
                stamp_for(editable, &stamps_by_text, written, tokens.items[column]);
            editable->contents[grid_index(&level->grid, (Cell){.column = column, .row = row})] =
                stamp;

            // Spaces that trail a grid drawn with dots are dropped, so they cannot pad it.
            const bool dropped = slice_is(written, " ") && !level->air_as_spaces;
            if (ITEM(&editable->stamps, stamp).tiles || dropped) continue;

            const int32_t uses = ++*table_slot(editable->arena, &uses_by_stamp, (uint64_t)stamp);
            if (uses < most_uses) continue;
            most_uses = uses;
            editable->air = stamp;
        }
    }

    if (editable->air == NONE) editable->air = editable_level_stamp(editable, TILE_EMPTY);
    ITEM(&editable->stamps, editable->air).air = true;
}

static void *copy_of(Arena *arena, const void *items, int32_t count, size_t size) {
    return arena_grow(arena, items, (size_t)count * size, (size_t)count * size);
}

static bool is_placed(Placement placement) {
    return placement.kind == PLACED_AT_CELL || placement.kind == PLACED_BY_KEY;
}

EditableLevel *editable_level_of(Arena *arena, const Level *level) {
    assert(level->editable && level->problems.count == 0);
    const Grid *grid = &level->grid;
    const int32_t area = grid->width * grid->height;

    EditableLevel *editable = NEW(arena, EditableLevel);
    *editable = (EditableLevel){
        .arena = arena,
        .original = level,
        .level = *level,
        .air = NONE,
        .contents = NEW_ARRAY(arena, int32_t, area),
        .widths = copy_of(arena, level->widths, grid->height, sizeof(int32_t)),
    };
    if (is_placed(level->settings->spawn)) editable->placed |= TILE_SPAWN;
    if (is_placed(level->settings->goal)) editable->placed |= TILE_GOAL;
    editable->level.grid.tiles = copy_of(arena, grid->tiles, area, sizeof(Tiles));
    if (grid->link_of) {
        editable->level.grid.link_of = copy_of(arena, grid->link_of, area, sizeof(uint8_t));
        UNSHARE(arena, &editable->level.grid.links);
    }
    editable->level.widths = copy_of(arena, level->widths, grid->height, sizeof(int32_t));

    // What lies past the end of a short row is air.
    read_contents(editable);
    for (int32_t at = 0; at < area; at++)
        if (at % grid->width >= level->widths[at / grid->width])
            editable->contents[at] = editable->air;
    editable->first_contents = copy_of(arena, editable->contents, area, sizeof(int32_t));

    for (int32_t column = 0; column < grid->width; column++)
        PUSH(arena, &editable->columns, column);
    return editable;
}

EditableLevel *editable_level_excerpt(Arena *arena, const EditableLevel *editable, int32_t first,
                                      int32_t width) {
    const Grid *whole = &editable->level.grid;
    assert(first >= 0 && first + width <= whole->width);

    Level *original = NEW(arena, Level);
    *original = (Level){.settings = editable->level.settings,
                        .grid = grid_make(arena, width, whole->height),
                        .widths = NEW_ARRAY(arena, int32_t, whole->height)};
    original->grid.abandoned = whole->abandoned;
    EditableLevel *excerpt = NEW(arena, EditableLevel);
    *excerpt = (EditableLevel){.arena = arena,
                               .original = original,
                               .level = *original,
                               .stamps = editable->stamps,
                               .air = editable->air,
                               .placed = editable->placed,
                               .contents = NEW_ARRAY(arena, int32_t, width * whole->height),
                               .widths = NEW_ARRAY(arena, int32_t, whole->height)};

    for (int32_t at = 0; at < width * whole->height; at++) {
        const Cell source = {.column = first + at % width, .row = at / width};
        excerpt->level.grid.tiles[at] = grid_at(whole, source);
        excerpt->contents[at] = editable_level_get(editable, source);
    }
    for (int32_t column = 0; column < width; column++)
        PUSH(arena, &excerpt->columns, column);
    return excerpt;
}

Cell editable_level_origin(const EditableLevel *editable, Cell cell) {
    const int32_t column = min_int(cell.column, editable->columns.count - 1);
    return (Cell){.column = editable->columns.items[column], .row = cell.row};
}

Cell editable_level_present(const EditableLevel *editable, Cell origin) {
    int32_t low = 0, high = editable->columns.count;
    while (low < high) {
        const int32_t middle = (low + high) / 2;
        if (editable->columns.items[middle] < origin.column)
            low = middle + 1;
        else
            high = middle;
    }
    return (Cell){.column = low, .row = origin.row};
}

int32_t editable_level_get(const EditableLevel *editable, Cell cell) {
    return editable
        ->contents[grid_index(&editable->original->grid, editable_level_origin(editable, cell))];
}

bool editable_level_is_air(const EditableLevel *editable, Cell cell) {
    const Grid *grid = &editable->level.grid;
    return grid_holds(grid, cell) && !grid_at(grid, cell) &&
           editable->stamps.items[editable_level_get(editable, cell)].air;
}

void editable_level_put(EditableLevel *editable, Cell cell, int32_t stamp) {
    Grid *grid = &editable->level.grid;
    assert(grid_holds(grid, cell));

    Tiles *tiles = &grid->tiles[grid_index(grid, cell)];
    assert(!((*tiles | editable->stamps.items[stamp].tiles) & FIXTURES));
    *tiles = (Tiles)((*tiles & editable->placed) |
                     (editable->stamps.items[stamp].tiles & ~editable->placed));
    if (*tiles & TILE_SPAWN) grid->spawn = cell;

    const Cell origin = editable_level_origin(editable, cell);
    editable->contents[grid_index(&editable->original->grid, origin)] = stamp;
    editable->widths[cell.row] = max_int(editable->widths[cell.row], origin.column + 1);
    editable->level.widths[cell.row] = max_int(editable->level.widths[cell.row], cell.column + 1);
}

void editable_level_delete_column(EditableLevel *editable, int32_t column) {
    Grid *grid = &editable->level.grid;
    assert(column >= 0 && column < grid->width);

    // The cells from one that goes to the next close up in one move.
    const int32_t area = grid->width * grid->height;
    for (int32_t row = 0; row < grid->height; row++) {
        const int32_t next = row * grid->width + column + 1;
        const int32_t count = min_int(grid->width - 1, area - next);
        memmove(grid->tiles + next - row - 1, grid->tiles + next, (size_t)count * sizeof(Tiles));
        if (grid->link_of)
            memmove(grid->link_of + next - row - 1, grid->link_of + next, (size_t)count);
        editable->level.widths[row] -= column < editable->level.widths[row];
    }
    grid->spawn.column -= column < grid->spawn.column;
    FOR_EACH (Link, link, &grid->links)
        link->exit.column -= column < link->exit.column;
    grid->width--;

    editable->columns.count = grid->width;
    memmove(editable->columns.items + column, editable->columns.items + column + 1,
            (size_t)(grid->width - column) * sizeof(int32_t));
}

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
static void edit_row(Arena *arena, const EditableLevel *editable, int32_t row, const Ranges *cells,
                     Edits *edits) {
    const int32_t row_index =
        grid_index(&editable->original->grid, (Cell){.column = 0, .row = row});
    const size_t end =
        cells->count > 0 ? LAST(cells).end : level_row_start(editable->original, row);

    // New cells are parted as the row's first two are.
    Slice separator = editable->level.settings->separator;
    if (cells->count > 1)
        separator = written_at(editable,
                               (Range){.start = cells->items[0].end, .end = cells->items[1].start});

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

Edits editable_level_edits(Arena *arena, const EditableLevel *editable) {
    Edits edits = {0};
    Ranges ranges = {0};
    Slices tokens = {0};
    for (int32_t row = 0; row < editable->level.grid.height; row++) {
        split_row(arena, editable->original, row, &ranges, &tokens);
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
