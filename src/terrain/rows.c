// Turns a row of cells into the positions at which the hitbox meets them.
#include <math.h>

#include "terrain/parts.h"

Spans rows_scan(Arena *arena, const World *world, int32_t row, Tiles kinds) {
    const Grid *grid = world->grid;
    const int32_t start = row * grid->width, end = start + grid->width;
    Spans spans = {0};
    for (int32_t at = start; (at = grid_next(grid, at, end, kinds)) < end; at++) {
        const int32_t first = at - start;
        if (kinds == TILE_HAZARD) {
            // One at a time, since each has a harmless rim of its own.
            spans_add(arena, &spans, axis_harm_span(&world->across, first));
            continue;
        }

        while (at + 1 < end && (grid->tiles[at + 1] & kinds))
            at++;
        spans_add(arena, &spans, axis_overlap_span(&world->across, first, at - start));
    }
    return spans;
}

static void sort_out_doubts(Arena *arena, const World *world, int32_t row, TerrainRow *made) {
    const Grid *grid = world->grid;
    made->sure = (Barriers){0};

    for (Cell cell = {.row = row}; cell.column < grid->width; cell.column++) {
        const Tiles tiles = grid_at(grid, cell);
        const Doubts doubts = grid_doubts_at(grid, cell);
        if (!tiles && !doubts) continue;
        made->doubts |= doubts;

        const Span x = axis_overlap_span(&world->across, cell.column, cell.column);
        const Tiles sure = grid_sure_at(grid, cell);
        if (sure & TILE_SOLID) spans_add(arena, &made->sure.solid, x);
        if (sure & TILE_FLOOR) spans_add(arena, &made->sure.floor, x);
        if ((tiles & TILE_HAZARD) && !(doubts & DOUBT_HAZARD))
            spans_add(arena, &made->sure.hazard, axis_harm_span(&world->across, cell.column));

        // What is rounded outward is a floor to the engine, even if no floor runs through it.
        const bool bare = !(grid_at(grid, (Cell){cell.column, row - 1}) & TILE_SOLID);
        const bool rounded = (tiles & TILE_FLOOR) && !(sure & TILE_FLOOR) && bare;
        if ((doubts & DOUBT_FLOOR) || rounded) spans_add(arena, &made->loose_floor, x);
        if (doubts & DOUBT_SOLID) spans_add(arena, &made->loose_solid, x);
        if (doubts & DOUBT_GOAL) spans_add(arena, &made->marker, x);
    }
}

// A door is a floor too, unless more of the same door stands on it.
static void add_doors(Arena *arena, const World *world, int32_t row, TerrainRow *made) {
    const Grid *grid = world->grid;
    made->door = rows_scan(arena, world, row, TILE_DOOR);
    UNSHARE(arena, &made->floor);

    for (Cell cell = {.row = row}; cell.column < grid->width; cell.column++) {
        if (!(grid_at(grid, cell) & TILE_DOOR)) continue;
        const Cell above = {cell.column, row - 1};
        const bool covered = (grid_at(grid, above) & TILE_DOOR) &&
                             grid_link_at(grid, above)->locks == grid_link_at(grid, cell)->locks;
        if (!covered)
            spans_add(arena, &made->floor,
                      axis_overlap_span(&world->across, cell.column, cell.column));
    }
}

TerrainRow rows_make(Arena *arena, const World *world, int32_t row) {
    const Grid *grid = world->grid;
    TerrainRow made = {
        .overlap = axis_overlap_span(&world->down, row, row),
        .harm = axis_harm_span(&world->down, row),
        .rest = axis_rest_span(&world->down, row),
    };

    if (row < 0 || row >= grid->height) {
        if (world_at(world, (Cell){0, row}) & TILE_SOLID)
            PUSH(arena, &made.solid, (Span){-INFINITY, INFINITY});
        if (row > 0) made.floor = made.solid;
        made.sure = (Barriers){.solid = made.solid, .floor = made.floor};
        return made;
    }

    Tiles present = TILE_EMPTY;
    const Tiles *tiles = grid->tiles + grid_index(grid, (Cell){0, row});
    for (int32_t column = 0; column < grid->width; column++)
        present |= tiles[column];
    made.kinds = present;

    if (present & TILE_SOLID) made.solid = rows_scan(arena, world, row, TILE_SOLID);
    made.floor = present & TILE_ONE_WAY ? rows_scan(arena, world, row, TILE_FLOOR) : made.solid;
    if (present & TILE_HAZARD) made.hazard = rows_scan(arena, world, row, TILE_HAZARD);
    if (present & TILE_MARKER) made.marker = rows_scan(arena, world, row, TILE_MARKER);

    made.sure = (Barriers){.solid = made.solid, .floor = made.floor, .hazard = made.hazard};
    if (grid->doubts) sort_out_doubts(arena, world, row, &made);
    if (present & TILE_DOOR) add_doors(arena, world, row, &made);
    return made;
}
