#include "rules/district.h"

#include "base/number.h"

static bool is_top(const Grid *grid, Cell cell) {
    return (grid_at(grid, cell) & TILE_FLOOR) &&
           !(grid_at(grid, (Cell){cell.column, cell.row - 1}) & TILE_SOLID);
}

Platform district_platform_at(const Grid *grid, Cell floor) {
    Platform platform = {floor.row, floor.column, floor.column};
    while (is_top(grid, (Cell){platform.first - 1, floor.row}))
        platform.first--;
    while (is_top(grid, (Cell){platform.last + 1, floor.row}))
        platform.last++;
    return platform;
}

static int by_column(const void *left, const void *right) {
    const Platform *a = left, *b = right;
    return a->first != b->first ? compare_int(a->first, b->first) : compare_int(a->row, b->row);
}

Platforms district_platforms(Arena *arena, const Grid *grid) {
    Platforms platforms = {0};
    const int32_t area = grid->width * grid->height;
    for (int32_t at = 0; (at = grid_next(grid, at, area, TILE_FLOOR)) < area; at++) {
        if (!is_top(grid, grid_cell(grid, at))) continue;
        PUSH(arena, &platforms, district_platform_at(grid, grid_cell(grid, at)));
        at += LAST(&platforms).last - LAST(&platforms).first;
    }
    SORT(&platforms, by_column);
    return platforms;
}
