#include "engine/grid.h"

#include <string.h>

#include "base/random.h"

Grid grid_make(Arena *arena, int32_t width, int32_t height) {
    return (Grid){.width = width,
                  .height = height,
                  .tiles = NEW_ARRAY(arena, Tiles, (size_t)width * (size_t)height)};
}

int32_t grid_next(const Grid *grid, int32_t from, int32_t end, Tiles kinds) {
    // Most of a level is air, so look at four cells at a time.
    const uint64_t in_any = kinds * UINT64_C(0x0001000100010001);
    for (; from + 4 <= end; from += 4) {
        uint64_t four;
        memcpy(&four, grid->tiles + from, sizeof four);
        if (four & in_any) break;
    }

    while (from < end && !(grid->tiles[from] & kinds))
        from++;
    return from;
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

// A sum over the cells that are not air, so that the order in which they are met does not matter.
uint64_t grid_shape(const Grid *grid, bool mirrored) {
    const int32_t area = grid->width * grid->height;
    uint64_t shape = hash_add((uint64_t)grid->width, (uint64_t)grid->height);

    for (int32_t at = 0; (at = grid_next(grid, at, area, UINT16_MAX)) < area; at++) {
        const int32_t place = mirrored ? at + grid->width - 1 - 2 * (at % grid->width) : at;
        shape += hash_mix((uint64_t)place << 16 | grid->tiles[at]);
    }
    return shape;
}
