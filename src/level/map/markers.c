// A marker stands in the cell just above its foot, in the middle of its tile. Designers drop
// objects a few pixels into the ground, so such a foot is lifted out.
#include "level/map/markers.h"

#include <math.h>

static int32_t lifted(const Canvas *canvas, int32_t column, int32_t row, double foot) {
    const Grid *grid = canvas->grid;
    const double half_tile = canvas->placer.cuts.down / 2.0;
    for (int32_t floor_row = row; floor_row > 0 && foot - floor_row < half_tile; floor_row--) {
        const bool is_floor = grid_at(grid, (Cell){column, floor_row}) & TILE_FLOOR;
        const bool has_room = !(grid_at(grid, (Cell){column, floor_row - 1}) & TILE_SOLID);
        if (is_floor && has_room) return floor_row - 1;
    }
    return row;
}

static Cell cell_in_column(const Canvas *canvas, int32_t tile_column, double foot) {
    const int32_t across = canvas->placer.cuts.across;
    const int32_t column = tile_column * across + across / 2;
    return (Cell){.column = column, .row = lifted(canvas, column, (int32_t)ceil(foot) - 1, foot)};
}

// 0 for no place at all, up to 3 for one with a floor.
static int32_t fitness(const Grid *grid, Cell cell) {
    if (!grid_holds(grid, cell)) return 0;
    if (grid_at(grid, cell) & TILE_SOLID) return 1;
    return grid_at(grid, (Cell){cell.column, cell.row + 1}) & TILE_FLOOR ? 3 : 2;
}

static Cell cell_of_foot(const Canvas *canvas, Point pixels) {
    const Tiling *tiling = canvas->placer.tiling;
    const int32_t tile_column = tiling_over_foot(tiling, pixels).column;
    const double foot = placing_point(&canvas->placer, pixels).y;
    const Cell cell = cell_in_column(canvas, tile_column, foot);

    // The foot of an object that is two tiles wide is as much in the one as in the other.
    if (tiling_point(tiling, pixels).x - tile_column >= TILING_SLACK) return cell;
    const Cell left = cell_in_column(canvas, tile_column - 1, foot);
    return fitness(canvas->grid, left) > fitness(canvas->grid, cell) ? left : cell;
}

// A key fills its tile from its foot up, as a pickup does.
static void paint_key(Canvas *canvas, Cell foot, Ties ties) {
    const Cuts cuts = canvas->placer.cuts;
    const int32_t left = foot.column - foot.column % cuts.across;
    for (Cell cell = {.row = foot.row - foot.row % cuts.down}; cell.row <= foot.row; cell.row++)
        for (cell.column = left; cell.column < left + cuts.across; cell.column++)
            if (cell_equals(cell, foot) ||
                !(grid_at(canvas->grid, cell) & (TILE_SOLID | TILE_DOOR)))
                linking_tie(&canvas->linker, cell, TILE_KEY, ties);
}

static void paint_marker(void *context, const Piece *piece) {
    Canvas *canvas = context;
    if (piece->kind == TILE_PORTAL && !piece->ties.exits) return;

    Point foot = rectangle_foot(piece->cells);
    if (piece->object) foot = piece->object->object->foot;

    Grid *grid = canvas->grid;
    const Cell cell = cell_of_foot(canvas, foot);
    if (!grid_holds(grid, cell)) return;

    if (piece->ties.exits) linking_add_exit(&canvas->linker, cell, piece->ties.exits);
    if (piece->kind == TILE_KEY)
        paint_key(canvas, cell, piece->ties);
    else if (piece->kind != TILE_PORTAL)
        grid->tiles[grid_index(grid, cell)] |= piece->kind;

    const Cuts cuts = canvas->placer.cuts;
    if (piece->object)
        piece->object->tile = (Cell){cell.column / cuts.across, cell.row / cuts.down};
}

void markers_paint(Canvas *canvas) {
    // A portal may be the exit of another.
    picks_walk(
        canvas->picks,
        (Visitor){.kinds = POINT_KINDS | TILE_PORTAL, .visit = paint_marker, .context = canvas});
}
