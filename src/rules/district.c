// Finds the platforms of a grid, as the layout rules and the generator count them.
#include "rules/district.h"

#include <assert.h>

#include "base/number.h"

bool district_is_platform_tile(const Grid *grid, Cell cell) {
    return (grid_at(grid, cell) & TILE_FLOOR) &&
           !(grid_at(grid, (Cell){cell.column, cell.row - 1}) & TILE_SOLID);
}

Platform district_platform_at(const Grid *grid, Cell floor) {
    Platform platform = {.row = floor.row, .first = floor.column, .last = floor.column};
    while (district_is_platform_tile(grid, (Cell){platform.first - 1, floor.row}))
        platform.first--;
    while (district_is_platform_tile(grid, (Cell){platform.last + 1, floor.row}))
        platform.last++;
    return platform;
}

static int by_column(const void *left, const void *right) {
    const Platform *a = left, *b = right;
    return a->first != b->first ? compare_int(a->first, b->first) : compare_int(a->row, b->row);
}

Platforms district_platforms(Arena *arena, const Grid *grid) {
    const int32_t area = grid->width * grid->height;
    Platforms platforms = {0};

    int32_t at = grid_next(grid, 0, area, TILE_FLOOR);
    while (at < area) {
        const Cell cell = grid_cell(grid, at);
        if (district_is_platform_tile(grid, cell)) {
            const Platform platform = district_platform_at(grid, cell);
            assert(platform.first == cell.column);
            PUSH(arena, &platforms, platform);
            at += platform.last - platform.first;
        }
        at = grid_next(grid, at + 1, area, TILE_FLOOR);
    }

    SORT(&platforms, by_column);
    return platforms;
}
