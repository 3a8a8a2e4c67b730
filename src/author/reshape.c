#include "author/reshape.h"

#include "author/repair_job.h"
#include "base/number.h"

static Cell below(Cell cell) {
    return (Cell){cell.column, cell.row + 1};
}

static Cell above(Cell cell) {
    return (Cell){cell.column, cell.row - 1};
}

int32_t reshape_pinned_column(const EditableLevel *editable) {
    const Level *level = &editable->level;
    int32_t pinned = NONE;
    if (editable->placed & TILE_SPAWN) pinned = level->grid.spawn.column;
    if (editable->placed & TILE_GOAL) pinned = max_int(pinned, level->keyed_goal.cell.column);
    FOR_EACH (const Ignore, ignore, &level->settings->ignores)
        if (ignore->has_cell) pinned = max_int(pinned, ignore->cell.column);
    FOR_EACH (const Cell, cell, &level->settings->via)
        pinned = max_int(pinned, cell->column);
    return pinned;
}

// A column can go if it holds only air, and hazards that go on beside it.
static bool is_spare(const Reshape *reshape, int32_t column) {
    const Grid *grid = &reshape->editable->level.grid;
    for (Cell cell = {column, 0}; cell.row < grid->height; cell.row++) {
        const Tiles beside = grid_at(grid, (Cell){column - 1, cell.row}) |
                             grid_at(grid, (Cell){column + 1, cell.row});
        if (!editable_level_is_air(reshape->editable, cell) &&
            !(grid_at(grid, cell) == TILE_HAZARD && (beside & TILE_HAZARD)))
            return false;
    }
    return column > reshape->pinned;
}

static bool narrow(Reshape *reshape) {
    const Grid *grid = &reshape->editable->level.grid;
    const int32_t direction = reshape->landing.column > reshape->takeoff.column ? 1 : -1;
    const Cell next = {reshape->landing.column - direction, reshape->landing.row};
    if (abs(reshape->landing.column - reshape->takeoff.column) - 1 <= REPAIR_NARROWEST_GAP)
        return false;

    for (int32_t column = next.column; column != reshape->takeoff.column; column -= direction) {
        if (!is_spare(reshape, column)) continue;
        editable_level_delete_column(reshape->editable, column);
        Cell *right_end = direction > 0 ? &reshape->landing : &reshape->takeoff;
        right_end->column--;
        return true;
    }

    // No column can go, so the platform that is landed on grows by a tile instead.
    const bool room =
        editable_level_is_air(reshape->editable, next) || grid_at(grid, next) == TILE_HAZARD;
    if (!room || !(grid_at(grid, reshape->landing) & TILE_FLOOR) ||
        (grid_at(grid, reshape->landing) & FIXTURES) ||
        (grid_at(grid, above(next)) & (TILE_SOLID | TILE_HAZARD)))
        return false;
    editable_level_put(reshape->editable, next,
                       editable_level_get(reshape->editable, reshape->landing));
    reshape->landing = next;
    return true;
}

// What stands on a cell, or on what stands on it, comes down a row into it.
static void bring_riders_down(const Reshape *reshape, Cell cell) {
    const Grid *grid = &reshape->editable->level.grid;
    for (; cell.row > 0 && !editable_level_is_air(reshape->editable, above(cell)) &&
           !(grid_at(grid, above(cell)) & TILE_FLOOR);
         cell = above(cell))
        editable_level_put(reshape->editable, cell,
                           editable_level_get(reshape->editable, above(cell)));
    editable_level_put(reshape->editable, cell, reshape->editable->air);
}

// Whether lowering a cell would move one of the FIXTURES, or open a way around a door.
static bool disturbs_fixture(const EditableLevel *editable, Cell cell) {
    const Grid *grid = &editable->level.grid;
    for (Cell other = {cell.column, 0}; other.row < grid->height; other.row++)
        if (grid_at(grid, other) & TILE_DOOR) return true;

    Tiles tiles = grid_at(grid, cell) | grid_at(grid, below(cell));
    for (Cell rider = above(cell); rider.row >= 0 && !editable_level_is_air(editable, rider);
         rider = above(rider)) {
        tiles |= grid_at(grid, rider);
        if (grid_at(grid, rider) & TILE_FLOOR) break;
    }
    return tiles & FIXTURES;
}

// A thin platform moves down. A thick one loses its top row.
static bool lower(Reshape *reshape) {
    const Grid *grid = &reshape->editable->level.grid;
    EditableLevel *editable = reshape->editable;
    const int32_t row = reshape->landing.row;
    const bool floored = grid_at(grid, reshape->landing) & TILE_FLOOR;
    if (row >= reshape->takeoff.row) return false;

    for (Cell cell = {reshape->first, row}; cell.column <= reshape->last; cell.column++) {
        const bool has_room = editable_level_is_air(editable, floored ? below(cell) : cell) ||
                              (floored && (grid_at(grid, below(cell)) & TILE_FLOOR));
        if (!has_room || (grid_at(grid, above(cell)) & editable->placed)) return false;
        if (disturbs_fixture(editable, cell)) return false;
    }

    for (Cell cell = {reshape->first, row}; cell.column <= reshape->last; cell.column++) {
        if (floored && editable_level_is_air(editable, below(cell)))
            editable_level_put(editable, below(cell), editable_level_get(editable, cell));
        bring_riders_down(reshape, cell);
    }
    reshape->landing.row++;
    return true;
}

bool reshape_apply(Reshape *reshape, int32_t rows, int32_t columns) {
    for (int32_t i = 0; i < rows; i++)
        if (!lower(reshape)) return false;
    for (int32_t i = 0; i < columns; i++)
        if (!narrow(reshape)) return false;
    return true;
}
