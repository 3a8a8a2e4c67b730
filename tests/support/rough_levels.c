#include "support/rough_levels.h"

Grid *cut_grid(const Grid *grid, Cuts cuts) {
    Grid *cut = NEW(arena, Grid);
    *cut = grid_make(arena, grid->width * cuts.across, grid->height * cuts.down);
    cut->cuts = cuts;
    cut->goal = grid->goal;
    cut->spawn = (Cell){grid->spawn.column * cuts.across + cuts.across / 2,
                        (grid->spawn.row + 1) * cuts.down - 1};

    for (int at = 0; at < cut->width * cut->height; at++) {
        const Cell cell = grid_cell(cut, at);
        cut->tiles[at] = grid_at(grid, grid_tile_of(cut, cell));
        if (cell.row % cuts.down > 0) cut->tiles[at] &= ~TILE_ONE_WAY;
    }
    return cut;
}

static bool is_near_spawn(const Grid *grid, Cell cell) {
    const Cell tile = grid_tile_of(grid, cell), spawn = grid_tile_of(grid, grid->spawn);
    return abs(tile.column - spawn.column) <= 1 && abs(tile.row - spawn.row) <= 1;
}

// Going up, so that bumps pile into steps.
static void add_bumps(Random *random, Grid *grid) {
    for (int at = grid->width * grid->height - 1; at >= 0; at--) {
        const Cell cell = grid_cell(grid, at);
        const bool on_solid = grid_at(grid, (Cell){cell.column, cell.row + 1}) & TILE_SOLID;
        if (on_solid && !grid->tiles[at] && !is_near_spawn(grid, cell) &&
            random_percent(random, 30))
            grid->tiles[at] = TILE_SOLID;
    }
}

static Doubts doubts_for(Tiles tiles) {
    if (tiles & TILE_GOAL) return DOUBT_GOAL;
    if (tiles & TILE_HAZARD) return DOUBT_HAZARD;
    return tiles & TILE_ONE_WAY ? DOUBT_FLOOR : DOUBT_SOLID | DOUBT_FLOOR;
}

static void add_doubts(Random *random, Grid *grid) {
    const int percent = random_int(random, 2, 25);
    grid->doubts = NEW_ARRAY(arena, Doubts, grid->width * grid->height);

    for (int at = 0; at < grid->width * grid->height; at++) {
        const Cell cell = grid_cell(grid, at);
        const Tiles beside = grid_at(grid, cell_beside(cell, random_int(random, 0, 3)));
        const bool at_an_outline = !grid->tiles[at] != !(beside & TILE_SOLID) || beside == 0;
        if (!(grid->tiles[at] | (beside & TILE_SOLID)) || !at_an_outline) continue;
        if (!is_near_spawn(grid, cell) && !(grid->tiles[at] & (TILE_REFILL | TILE_PICKUP)) &&
            random_percent(random, percent))
            grid->doubts[at] = doubts_for(grid->tiles[at]);
    }
}

static void make_an_edge_the_goal(Random *random, Grid *grid) {
    const Goal goal = (Goal)random_int(random, GOAL_TOP, GOAL_LEFT);
    const int side = (int)goal - GOAL_TOP;
    const Cell ends[] = {{0, 0}, {grid->width - 1, 0}, {0, grid->height - 1}, {0, 0}};
    grid->goal = goal;
    grid->tiles[grid_index(grid, ends[side])] = TILE_EMPTY;

    for (int at = 0; at < grid->width * grid->height; at++) {
        grid->tiles[at] &= ~TILE_GOAL;
        if (!grid_holds(grid, cell_beside(grid_cell(grid, at), side)) && !grid->tiles[at])
            grid->tiles[at] = TILE_GOAL;
    }
}

World roughened(Random *random, const World *world) {
    const int across = random_int(random, 1, 3);
    Grid *grid = cut_grid(world->grid, (Cuts){across, random_int(random, 1, 3)});
    if (random_percent(random, 60)) add_bumps(random, grid);
    if (random_percent(random, 25)) make_an_edge_the_goal(random, grid);
    if (random_percent(random, 60)) add_doubts(random, grid);

    Physics physics = world->physics;
    const double cell = physics.tile.height / grid->cuts.down;
    if (random_percent(random, 70))
        physics.step_up = cell * (random_percent(random, 40) ? 1 : random_real(random, 0.1, 2));

    World rough = world_of_tiles(&physics, grid);
    rough.floors_refill = world->floors_refill;
    return rough;
}

Grid *rounded_otherwise(Random *random, const Grid *grid) {
    Grid *other = NEW(arena, Grid);
    *other = *grid;
    other->doubts = NULL;
    other->tiles = COPY_ARRAY(arena, grid->tiles, grid->width * grid->height);

    for (int at = 0; grid->doubts && at < grid->width * grid->height; at++) {
        if (!random_percent(random, 50)) continue;
        const Doubts doubts = grid->doubts[at];
        if (doubts & DOUBT_SOLID) other->tiles[at] ^= TILE_SOLID;
        if (doubts == DOUBT_FLOOR) other->tiles[at] ^= TILE_ONE_WAY;
        if (doubts & DOUBT_HAZARD) other->tiles[at] ^= TILE_HAZARD;
    }
    return other;
}
