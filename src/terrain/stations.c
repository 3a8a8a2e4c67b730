#include "terrain/stations.h"

#include "engine/ladder.h"

int32_t stations_fixture_at(const Terrain *terrain, Cell cell) {
    const Grid *grid = terrain->world.grid;
    if (!(grid_at(grid, cell) & TILE_FIXTURE)) return NONE;
    return table_get(&terrain->fixture_by_tile, (uint64_t)grid_tile_key(grid, cell));
}

static int32_t first_in(const Terrain *terrain, Box box, Tiles kind) {
    FOR_EACH_CELL (cell, box)
        if (grid_at(terrain->world.grid, cell) & kind) return stations_fixture_at(terrain, cell);
    return NONE;
}

int32_t stations_find_fixture(const Terrain *terrain, const State *state) {
    const bool carried = state->events & (EVENT_SPRING | EVENT_PORTAL);
    if (!(carried || state->motion.climbing) || state->motion.grounded || state->wedged)
        return NONE;

    Box box = world_box(&terrain->world, state->x, state->y);
    if (state->events & EVENT_PORTAL) {
        box.top = box.bottom;
        return first_in(terrain, box, TILE_PORTAL_EXIT);
    }
    if (state->events & EVENT_SPRING) return first_in(terrain, box, TILE_SPRING);

    box.left = box.right = ladder_column(&terrain->world, state->x);
    return first_in(terrain, box, TILE_LADDER);
}

int32_t stations_find(const Terrain *terrain, const State *state) {
    return state->motion.grounded ? terrain_surface_under(terrain, state)
                                  : stations_find_fixture(terrain, state);
}

int32_t stations_beyond(const Terrain *terrain, int32_t place) {
    const Place *portal = terrain_place(terrain, place);
    if (!(portal->kind & TILE_PORTAL)) return place;

    const Cell cell = terrain_marker_cell(terrain_place(terrain, portal->exit));
    const State there = step_appear_at(&terrain->world, cell);
    const int32_t surface = terrain_surface_under(terrain, &there);
    return surface != NONE ? surface : portal->exit;
}

Keys stations_keys_at(const Terrain *terrain, int32_t place) {
    const Place *marker = terrain_place(terrain, place);
    const Cell cell = terrain_marker_cell(marker);
    const bool is_key = marker->kind & grid_at(terrain->world.grid, cell) & TILE_KEY;
    return is_key ? grid_link_at(terrain->world.grid, cell)->locks : 0;
}
