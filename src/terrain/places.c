// Makes places of the markers and the fixtures.
#include "terrain/parts.h"
#include "terrain/stations.h"

// Tells the surfaces of one row that reach a marker, which is about to be added, that they bear it.
static void lay_marker_on(Arena *arena, Terrain *terrain, int32_t floor, Place *marker) {
    const int32_t end = terrain_row(terrain, floor)->end_surface;
    for (int32_t at = terrain_seek(terrain, floor, marker->x.low); at < end; at++) {
        Place *surface = &ITEM(&terrain->places, at);
        if (surface->x.low > marker->x.high) break;

        PUSH(arena, &surface->markers, terrain->places.count);
        surface->bears |= marker->kind;

        const bool right_under = floor == marker->row && surface->first <= marker->first &&
                                 marker->first <= surface->last;
        if (marker->surface == NONE || right_under) marker->surface = at;
    }
}

// The `wanted` cells of one tile are one place. It stands at the lowest of them, near the middle.
static Place gather(const World *world, Cell within, Tiles wanted) {
    const Grid *grid = world->grid;
    const Box tile = grid_cells_of(grid, grid_tile_of(grid, within));
    const int32_t middle = (tile.left + tile.right + 1) / 2;
    Box all = {.left = tile.right, .right = tile.left, .top = tile.bottom, .bottom = tile.top};
    Place marker = {.surface = NONE};

    FOR_EACH_CELL (cell, tile) {
        const Tiles kinds = (terrain_marker_kinds_at(grid, cell) | grid_at(grid, cell)) & wanted;
        if (!kinds) continue;
        marker.kind |= kinds;
        all = grid_box_around(all, grid_box_of(cell));

        const bool lower = cell.row >= marker.row;
        if (lower || cell.column <= middle) marker.first = marker.last = cell.column;
        marker.row = cell.row + 1;
    }

    marker.x = axis_overlap_span(&world->across, all.left, all.right);
    if (marker.kind == TILE_LADDER)
        marker.x = terrain_centre_span(&world->across, all.left, all.right);
    marker.top = all.top;
    return marker;
}

// To overlap the outermost column is not yet to reach the edge, so plays must aim beyond it.
static void aim_past_edge(const World *world, Place *marker) {
    const Span finish = world->finish.x;
    const double depth = 4 * max_real(world->across.tile, world->across.size);
    if (world->grid->goal == GOAL_RIGHT) marker->x = (Span){finish.low, finish.low + depth};
    if (world->grid->goal == GOAL_LEFT) marker->x = (Span){finish.high - depth, finish.high};
}

static void add_marker(Arena *arena, Terrain *terrain, Cell cell) {
    const World *world = &terrain->world;
    const Grid *grid = world->grid;
    int32_t *index =
        table_slot(arena, &terrain->marker_by_tile, (uint64_t)grid_tile_key(grid, cell));
    if (*index != NONE) return;
    *index = terrain->places.count;

    Place marker = gather(world, cell, TILE_MARKER);
    if (marker.kind == TILE_GOAL) aim_past_edge(world, &marker);
    if ((marker.kind & TILE_GOAL) && grid_goal_is_edge(grid)) terrain->edge_goal = *index;

    // A tall player's head touches it from floors farther down too.
    for (int32_t floor = marker.top + 1; floor <= grid->height; floor++) {
        if (axis_first(&world->down, terrain_row(terrain, floor)->rest.high) >= marker.row) break;
        lay_marker_on(arena, terrain, floor, &marker);
    }
    PUSH(arena, &terrain->places, marker);
}

void places_add_markers(Arena *arena, Terrain *terrain) {
    const Grid *grid = terrain->world.grid;
    const Cells cells = grid_find(arena, grid, TILE_MARKER);
    FOR_EACH (const Cell, cell, &cells)
        add_marker(arena, terrain, *cell);

    if (!(terrain->doubts & DOUBT_GOAL)) return;
    for (int32_t at = 0; at < grid->width * grid->height; at++)
        if (grid->doubts[at] & DOUBT_GOAL) add_marker(arena, terrain, grid_cell(grid, at));
}

// The ladder that this tile of one hangs from, or NULL.
static Place *ladder_above(Terrain *terrain, const Place *tile) {
    const int32_t index = stations_fixture_at(terrain, (Cell){tile->first, tile->top - 1});
    if (tile->kind != TILE_LADDER || index == NONE) return NULL;
    Place *above = &ITEM(&terrain->places, index);
    return above->kind == TILE_LADDER && span_within(above->x, tile->x) &&
                   span_within(tile->x, above->x)
               ? above
               : NULL;
}

static void add_fixture(Arena *arena, Terrain *terrain, Cell cell) {
    if (stations_fixture_at(terrain, cell) != NONE) return;
    const Place fixture = gather(&terrain->world, cell, TILE_FIXTURE);
    Place *ladder = ladder_above(terrain, &fixture);

    const uint64_t tile = (uint64_t)grid_tile_key(terrain->world.grid, cell);
    *table_slot(arena, &terrain->fixture_by_tile, tile) =
        ladder ? (int32_t)(ladder - terrain->places.items) : terrain->places.count;
    if (ladder)
        ladder->row = fixture.row;
    else
        PUSH(arena, &terrain->places, fixture);
}

void places_add_fixtures(Arena *arena, Terrain *terrain) {
    const Grid *grid = terrain->world.grid;
    if (!(terrain->kinds & TILE_FIXTURE)) return;
    const Cells cells = grid_find(arena, grid, TILE_FIXTURE);
    FOR_EACH (const Cell, cell, &cells)
        add_fixture(arena, terrain, *cell);

    FOR_EACH (const Cell, cell, &cells) {
        if (!(grid_at(grid, *cell) & TILE_PORTAL)) continue;
        Place *portal = &ITEM(&terrain->places, stations_fixture_at(terrain, *cell));
        portal->exit = stations_fixture_at(terrain, grid_link_at(grid, *cell)->exit);
        assert(portal->exit != NONE);
    }
}
