// Changes go to a copy of the grid, and to a table of how each original cell is written.
#include "author/editable_level.h"

#include <assert.h>

#include "base/number.h"
#include "base/random.h"
#include "level/rows/row.h"

void editable_level_split_row(Arena *arena, const Level *level, int32_t index, CellRanges *ranges,
                              Slices *tokens) {
    const Passage row = level->text_rows.items[index];
    ranges->count = tokens->count = 0;
    for (Slice rest = row.text, token; row_next_cell(&rest, level->settings->separator, &token);) {
        PUSH(arena, ranges, passage_range(passage_part(row, token)));
        PUSH(arena, tokens, token);
    }
}

Slice editable_level_written(const EditableLevel *editable, Range range) {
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
    CellRanges ranges = {0};
    Slices tokens = {0};
    Table stamps_by_text = {0};
    Table uses_by_stamp = {0};
    int32_t most_uses = 0;

    for (int32_t row = 0; row < level->grid.height; row++) {
        editable_level_split_row(editable->arena, level, row, &ranges, &tokens);
        for (int32_t column = 0; column < ranges.count; column++) {
            const Slice written = editable_level_written(editable, ranges.items[column]);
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
        .widths = COPY_ARRAY(arena, level->widths, grid->height),
    };
    if (is_placed(level->settings->spawn)) editable->placed |= TILE_SPAWN;
    if (is_placed(level->settings->goal)) editable->placed |= TILE_GOAL;
    editable->level.grid.tiles = COPY_ARRAY(arena, grid->tiles, area);
    if (grid->link_of) {
        editable->level.grid.link_of = COPY_ARRAY(arena, grid->link_of, area);
        UNSHARE(arena, &editable->level.grid.links);
    }
    editable->level.widths = COPY_ARRAY(arena, level->widths, grid->height);

    // What lies past the end of a short row is air.
    read_contents(editable);
    for (int32_t at = 0; at < area; at++)
        if (at % grid->width >= level->widths[at / grid->width])
            editable->contents[at] = editable->air;
    editable->first_contents = COPY_ARRAY(arena, editable->contents, area);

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
