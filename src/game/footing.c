#include "game/footing.h"

#include <math.h>

// In tiles: how far a game's feet may be from where the grid has the floor.
static const double SLACK = 0.08, OVERHANG = 0.45;

Cell footing_tile(const Grid *grid, const Sighting *seen) {
    return (Cell){.column = clamp_int((int32_t)floor(seen->x), 0, grid->width - 1),
                  .row = clamp_int((int32_t)floor(seen->y - 0.25), 0, grid->height - 1)};
}

static bool can_be_stood_on(const Grid *grid, Cell floor) {
    const Tiles above = grid_at(grid, (Cell){floor.column, floor.row - 1});
    return (grid_at(grid, floor) & TILE_FLOOR) && !(above & (TILE_SOLID | TILE_HAZARD));
}

bool footing_is_firm(const Grid *grid, const Sighting *seen) {
    const int32_t row = (int32_t)round(seen->y);
    return fabs(seen->y - row) < SLACK &&
           (can_be_stood_on(grid, (Cell){(int32_t)floor(seen->x - OVERHANG), row}) ||
            can_be_stood_on(grid, (Cell){(int32_t)floor(seen->x + OVERHANG), row}));
}

double footing_room(const Grid *grid, const Sighting *seen, int32_t side, int32_t most) {
    Cell ahead = {.column = (int32_t)floor(seen->x - side * OVERHANG),
                  .row = (int32_t)round(seen->y)};
    for (int32_t walked = 0; walked < most; walked++) {
        ahead.column += side;
        if (!can_be_stood_on(grid, ahead)) break;
    }

    const double end = ahead.column + (side < 0);
    const bool is_barred =
        grid_at(grid, (Cell){ahead.column, ahead.row - 1}) & (TILE_SOLID | TILE_HAZARD);
    return side * (end - seen->x) - (is_barred ? 1 : 0);
}

bool footing_lies_below(const Grid *grid, const Sighting *seen) {
    enum { FARTHEST = 16 };
    Cell cell = {.column = (int32_t)floor(seen->x),
                 .row = max_int((int32_t)ceil(seen->y - SLACK), 0)};
    for (const int32_t end = cell.row + FARTHEST; cell.row < end; cell.row++)
        if (grid_at(grid, cell) & (TILE_FLOOR | TILE_HAZARD)) return can_be_stood_on(grid, cell);
    return false;
}
