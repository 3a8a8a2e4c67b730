// Lists, row by row, the cells that do something to a player who overlaps them.
#include "terrain/parts.h"
#include "terrain/stations.h"

static const TileKind FITTED[] = {TILE_LADDER, TILE_SPRING, TILE_MOVING,
                                  TILE_KEY,    TILE_DOOR,   TILE_PORTAL};

enum { TILE_FITTED = TILE_LADDER | TILE_SPRING | TILE_MOVING | TILE_LINKED };

// Whether a cell is of one fitting with that to its left.
static bool continues(const Grid *grid, Cell cell) {
    const Cell left = {cell.column - 1, cell.row};
    const Tiles kinds = grid_at(grid, cell) & TILE_FITTED;
    if (kinds != (grid_at(grid, left) & TILE_FITTED)) return false;
    if ((kinds & TILE_LINKED) && grid_link_at(grid, cell) != grid_link_at(grid, left)) return false;

    // Each tile of the other kinds is a place of its own.
    return kinds == TILE_DOOR || kinds == TILE_MOVING ||
           grid_tile_key(grid, cell) == grid_tile_key(grid, left);
}

static void add_run(Arena *arena, Terrain *terrain, Cell first, int32_t last) {
    const World *world = &terrain->world;
    const Tiles tiles = grid_at(world->grid, first);
    const Span overlap = axis_overlap_span(&world->across, first.column, last);

    for (int32_t i = 0; i < COUNT_OF(FITTED); i++) {
        if (!(tiles & FITTED[i])) continue;
        Fitting fitting = {.overlap = overlap, .x = overlap, .kind = FITTED[i], .place = NONE};
        if (fitting.kind == TILE_LADDER)
            fitting.x = terrain_centre_span(&world->across, first.column, last);
        if (fitting.kind & TILE_LINKED) fitting.link = grid_link_at(world->grid, first);
        if (fitting.kind & (TILE_KEY | TILE_DOOR)) terrain->locks |= fitting.link->locks;
        PUSH(arena, &terrain->rows[first.row + TERRAIN_MARGIN].fittings, fitting);
    }
}

void fittings_add(Arena *arena, Terrain *terrain) {
    const Grid *grid = terrain->world.grid;
    if (!(terrain->kinds & TILE_FITTED)) return;

    const int32_t end = grid->width * grid->height;
    for (int32_t at = 0; (at = grid_next(grid, at, end, TILE_FITTED)) < end; at++) {
        const Cell first = grid_cell(grid, at);
        int32_t last = first.column;
        while (continues(grid, (Cell){last + 1, first.row}))
            last++;
        add_run(arena, terrain, first, last);
        at += last - first.column;
    }
}

// By the index of each moving cell.
static Table find_moving_areas(Arena *arena, Arena *scratch, Terrain *terrain) {
    const Grid *grid = terrain->world.grid;
    Table areas = {0};
    if (terrain->kinds & TILE_MOVING)
        terrain->moving_areas = grid_groups(arena, grid, TILE_MOVING, 0);
    for (int32_t area = 0; area < terrain->moving_areas.count; area++)
        FOR_EACH (const Cell, cell, &terrain->moving_areas.items[area])
            *table_slot(scratch, &areas, (uint64_t)grid_index(grid, *cell)) = area;
    return areas;
}

void fittings_link(Arena *arena, Terrain *terrain) {
    const Grid *grid = terrain->world.grid;
    Arena scratch = {0};
    const Table areas = find_moving_areas(arena, &scratch, terrain);

    for (int32_t row = 0; row < grid->height; row++)
        FOR_EACH (Fitting, fitting, &terrain->rows[row + TERRAIN_MARGIN].fittings) {
            const Cell cell = {axis_last(&terrain->world.across, fitting->overlap.low), row};
            if (fitting->kind == TILE_KEY) fitting->place = terrain_marker_at(terrain, cell);
            if (fitting->kind == TILE_MOVING)
                fitting->place = table_get(&areas, (uint64_t)grid_index(grid, cell));
            if (fitting->kind & TILE_FIXTURE) fitting->place = stations_fixture_at(terrain, cell);
            assert(fitting->place != NONE || fitting->kind == TILE_DOOR);
        }
    arena_free(&scratch);
}
