#include "terrain/terrain.h"

#include <math.h>

#include "base/number.h"
#include "terrain/parts.h"

bool terrain_too_big(const Grid *grid) {
    enum { MOST_PLACES = 250000 };
    const int32_t area = grid->width * grid->height;
    if (area <= MOST_PLACES) return false;

    int32_t places = 0;
    bool on_floor = false;
    for (int32_t at = 0; at < area; at++) {
        const Tiles above = at >= grid->width ? grid->tiles[at - grid->width] : TILE_EMPTY;
        const bool floor = (grid->tiles[at] & TILE_FLOOR) && !(above & (TILE_SOLID | TILE_HAZARD));
        places += (floor && !on_floor) || (grid->tiles[at] & (TILE_MARKER | TILE_FIXTURE));
        on_floor = floor;
    }
    return places > MOST_PLACES;
}

int32_t terrain_seek(const Terrain *terrain, int32_t row, double x) {
    int32_t low = terrain_row(terrain, row)->first_surface,
            high = terrain_row(terrain, row)->end_surface;
    while (low < high) {
        const int32_t middle = (low + high) / 2;
        if (terrain_place(terrain, middle)->x.high < x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int32_t terrain_surface_under(const Terrain *terrain, const State *state) {
    if (!state->motion.grounded || state->wedged) return NONE;
    const int32_t row = axis_last(&terrain->world.down, state->y) + 1;
    if (row < 0 || row > terrain->world.grid->height) return NONE;

    const double x = clamp_real(state->x, terrain->x.low, terrain->x.high);
    const int32_t at = terrain_seek(terrain, row, x);
    if (at == terrain_row(terrain, row)->end_surface) return NONE;
    return terrain_place(terrain, at)->x.low <= x ? at : NONE;
}

int32_t terrain_marker_at(const Terrain *terrain, Cell cell) {
    const Grid *grid = terrain->world.grid;
    if (!terrain_marker_kinds_at(grid, cell)) return NONE;
    return table_get(&terrain->marker_by_tile, (uint64_t)grid_tile_key(grid, cell));
}

int32_t terrain_place_at(const Terrain *terrain, Cell floor) {
    const TerrainRow *row = terrain_row(terrain, floor.row);
    for (int32_t at = row->first_surface; at < row->end_surface; at++)
        if (terrain_place(terrain, at)->first <= floor.column &&
            floor.column <= terrain_place(terrain, at)->last)
            return at;
    return terrain_marker_at(terrain, (Cell){floor.column, floor.row - 1});
}

int32_t terrain_home(const Terrain *terrain, int32_t marker) {
    const int32_t surface = terrain_place(terrain, marker)->surface;
    return surface != NONE ? surface : marker;
}

Moves terrain_moves(const Terrain *terrain, const World *world) {
    return moves_in_use(&world->physics, terrain->kinds, terrain->doubts);
}

bool terrain_refills(const Terrain *terrain, int32_t index) {
    const Dash *dash = &terrain->world.physics.dash;
    const Place *place = terrain_place(terrain, index);
    const bool is_ground = terrain_is_surface(terrain, index) || (place->kind & TILE_SPRING);
    return (place->bears & TILE_REFILL) || dash->free || (dash->ground_refill && is_ground);
}

Tiles terrain_prize(const Terrain *terrain) {
    return terrain->world.grid->goal == GOAL_PICKUPS ? TILE_PICKUP : TILE_GOAL;
}

static bool has_floor_under(const World *world, Box body, Keys keys) {
    body.top = ++body.bottom;
    return world_tiles_with(world, body, keys) & TILE_FLOOR;
}

bool terrain_stands(const Terrain *terrain, int32_t surface, Keys keys) {
    if (!(terrain->kinds & TILE_DOOR)) return true;
    const World *world = &terrain->world;
    const Place *place = terrain_place(terrain, surface);
    const Box body = world_box(world, (place->x.low + place->x.high) / 2,
                               terrain_row(terrain, place->row)->rest.high);
    return !world_shut_doors(world, body, keys) && has_floor_under(world, body, keys);
}

// Whether a player who comes to overlap these cells is taken by one of them.
static bool has_open_portal(const Grid *grid, Box box) {
    FOR_EACH_CELL (cell, box)
        if (grid_has_open_portal(grid, cell)) return true;
    return false;
}

SurfaceEnd terrain_end(const Terrain *terrain, int32_t surface, int32_t direction, Keys keys) {
    const World *world = &terrain->world;
    const Place *place = terrain_place(terrain, surface);
    const double beyond = direction > 0 ? next_up(place->x.high) : next_down(place->x.low);
    if (beyond < terrain->x_alive.low || beyond > terrain->x_alive.high) return END_DEATH;

    const TerrainRow *row = terrain_row(terrain, place->row);
    const Box body = world_box(world, beyond, row->rest.high);
    const Tiles met = world_tiles_with(world, body, keys);
    // A floor that runs on past an open edge is as good as walled: it leads nowhere.
    if (!span_holds(terrain->x, beyond) || (met & TILE_SOLID)) return END_WALL;
    if ((met & TILE_SPRING) || ((met & TILE_PORTAL) && has_open_portal(world->grid, body)))
        return END_CARRIED;
    if (!has_floor_under(world, body, keys)) return END_DROP;

    const int32_t next = surface + direction;
    const bool joined = next >= row->first_surface && next < row->end_surface &&
                        span_holds(terrain_place(terrain, next)->x, beyond);
    return joined ? END_ONWARD : END_DEATH;
}
