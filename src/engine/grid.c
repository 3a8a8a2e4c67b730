#include "engine/grid.h"

#include <string.h>

#include "base/random.h"
#include "base/table.h"

Grid grid_make(Arena *arena, int32_t width, int32_t height) {
    return (Grid){.width = width,
                  .height = height,
                  .tiles = NEW_ARRAY(arena, Tiles, (size_t)width * (size_t)height)};
}

void grid_top_ladders(Grid *grid) {
    const int32_t end = grid->width * grid->height;
    for (int32_t at = 0; (at = grid_next(grid, at, end, TILE_LADDER)) < end; at++)
        if (at < grid->width || !(grid->tiles[at - grid->width] & TILE_LADDER))
            grid->tiles[at] |= TILE_ONE_WAY;
}

int32_t grid_next(const Grid *grid, int32_t from, int32_t end, Tiles kinds) {
    // Most of a level is air, so look at sixteen cells at a time.
    const uint64_t in_any = kinds * UINT64_C(0x0001000100010001);
    for (; from + 16 <= end; from += 16) {
        uint64_t fours[4];
        memcpy(fours, grid->tiles + from, sizeof fours);
        if ((fours[0] | fours[1] | fours[2] | fours[3]) & in_any) break;
    }

    while (from < end && !(grid->tiles[from] & kinds))
        from++;
    return from;
}

bool grid_has(const Grid *grid, Tiles kinds) {
    const int32_t area = grid->width * grid->height;
    return grid_next(grid, 0, area, kinds) < area;
}

Cells grid_find(Arena *arena, const Grid *grid, Tiles kinds) {
    enum { MANY = 4096 };
    const int32_t end = grid->width * grid->height;

    Cells cells = {0};
    for (int32_t at = 0; (at = grid_next(grid, at, end, kinds)) < end; at++) {
        // Past a few, there may be millions: make room for them all at once.
        if (cells.count == MANY) {
            for (int32_t i = at; i < end; i++)
                cells.capacity += (grid->tiles[i] & kinds) != 0;
            cells.items = arena_grow(arena, cells.items, MANY * sizeof(Cell),
                                     (size_t)cells.capacity * sizeof(Cell));
        }
        PUSH(arena, &cells, grid_cell(grid, at));
    }
    return cells;
}

static bool joins_group(const Grid *grid, Cell cell, Tiles kinds, Doubts doubts) {
    return (grid_at(grid, cell) & kinds) || (grid_doubts_at(grid, cell) & doubts);
}

CellGroups grid_groups(Arena *arena, const Grid *grid, Tiles kinds, Doubts doubts) {
    CellGroups groups = {0};
    Table taken = {0};
    const Cells starts = grid_find(arena, grid, kinds);

    FOR_EACH (const Cell, start, &starts) {
        if (!table_add(arena, &taken, (uint64_t)grid_index(grid, *start))) continue;
        Cells group = {0};
        PUSH(arena, &group, *start);

        for (int32_t i = 0; i < group.count; i++)
            for (int32_t side = 0; side < 4; side++) {
                const Cell next = cell_beside(group.items[i], side);
                if (joins_group(grid, next, kinds, doubts) &&
                    table_add(arena, &taken, (uint64_t)grid_index(grid, next)))
                    PUSH(arena, &group, next);
            }
        PUSH(arena, &groups, group);
    }
    return groups;
}

static int32_t divide_down(int32_t number, int32_t by) {
    return (number - (number < 0 ? by - 1 : 0)) / by;
}

Cell grid_tile_of(const Grid *grid, Cell cell) {
    if (!grid_is_cut(grid)) return cell;
    return (Cell){.column = divide_down(cell.column, grid->cuts.across),
                  .row = divide_down(cell.row, grid->cuts.down)};
}

Box grid_cells_of(const Grid *grid, Cell tile) {
    const Cuts cuts = grid_cuts(grid);
    return (Box){.left = tile.column * cuts.across,
                 .right = (tile.column + 1) * cuts.across - 1,
                 .top = tile.row * cuts.down,
                 .bottom = (tile.row + 1) * cuts.down - 1};
}

int32_t grid_tile_key(const Grid *grid, Cell cell) {
    return grid_index(grid, grid_tile_of(grid, cell));
}

// A sum over the cells that are not air, so that the order in which they are met does not matter.
uint64_t grid_shape(const Grid *grid, bool mirrored) {
    const int32_t area = grid->width * grid->height;
    uint64_t shape = hash_add((uint64_t)grid->width, (uint64_t)grid->height);

    for (int32_t at = 0; (at = grid_next(grid, at, area, UINT16_MAX)) < area; at++) {
        const int32_t place = mirrored ? at + grid->width - 1 - 2 * (at % grid->width) : at;
        const uint64_t link = grid->tiles[at] & TILE_LINKED ? grid->link_of[at] : 0;
        shape += hash_mix(link << 48 | (uint64_t)place << 16 | grid->tiles[at]);
    }
    return shape;
}
