#include "analysis/route_cells.h"

static void add_cell(Arena *arena, Route *route, Cell floor, bool walked) {
    PUSH(arena, &route->cells,
         (RouteCell){
             .cell = {floor.column, floor.row - 1}, .position = route->length, .walked = walked});
}

static void add_walk(Arena *arena, Route *route, Cell from, int32_t column, bool on_floor) {
    add_cell(arena, route, from, on_floor);
    while (from.column != column) {
        from.column += column > from.column ? 1 : -1;
        route->length++;
        add_cell(arena, route, from, on_floor);
    }
}

// Along a ladder, to just short of a floor row.
static Cell add_climb(Arena *arena, Route *route, Cell from, int32_t row) {
    for (; from.row != row; from.row += row > from.row ? 1 : -1) {
        add_cell(arena, route, from, false);
        route->length++;
    }
    return from;
}

// `part` of `whole` times `distance`, with halves rounded away from the start.
static int32_t share(int32_t distance, int32_t part, int32_t whole) {
    const int32_t size =
        (int32_t)((2 * (int64_t)abs(distance) * part + whole) / (2 * (int64_t)whole));
    return distance < 0 ? -size : size;
}

// Walks to each of the stops before a hop, from `*next` on.
static Cell add_stops(Arena *arena, const Terrain *terrain, Route *route, Cell at, int32_t hop,
                      int32_t *next) {
    const bool on_floor = terrain_is_surface(terrain, route_place(route, hop));
    for (; *next < route->stops.count && route->stops.items[*next].hop == hop; ++*next) {
        RouteStop *stop = &route->stops.items[*next];
        if (on_floor) {
            const Cell tile = grid_tile_of(terrain->world.grid, (Cell){.column = stop->column});
            add_walk(arena, route, at, tile.column, true);
            route->cells.count--; // the walk on starts with the same cell
            at.column = tile.column;
        }
        stop->position = route->length;
    }
    return at;
}

// A step back, as to the nearest tile to jump from, is no turn.
static int32_t count_turns(const Route *route) {
    enum { STEPS = 2 };
    int32_t turns = 0, step = 0;
    FOR_EACH (const RouteStop, stop, &route->stops) {
        while (route->cells.items[step].position < stop->position)
            step++;
        turns += step >= STEPS && step + STEPS < route->cells.count &&
                 cell_equals(route->cells.items[step - STEPS].cell,
                             route->cells.items[step + STEPS].cell);
    }
    return turns;
}

void route_cells_lay(Arena *arena, const Terrain *terrain, Route *route, Cell start,
                     int32_t last_column) {
    const Grid *grid = terrain->world.grid;
    const Cell under_spawn = grid_tile_of(grid, (Cell){start.column, start.row + 1});
    Cell at = grid_tile_of(grid, (Cell){start.column, terrain_place(terrain, route->start)->row});
    if (at.row != under_spawn.row) add_cell(arena, route, under_spawn, false);

    int32_t next_stop = 0;
    FOR_EACH (RouteHop, leg, &route->hops) {
        at = add_stops(arena, terrain, route, at, (int32_t)(leg - route->hops.items), &next_stop);
        const Hop in_tiles = hop_in_tiles(grid, leg->hop);
        const Hop *hop = &in_tiles;
        if (terrain_place(terrain, hop->from)->kind & TILE_LADDER)
            at = add_climb(arena, route, at, hop->takeoff.row);
        add_walk(arena, route, at, hop->takeoff.column, terrain_is_surface(terrain, hop->from));
        leg->position = route->length;
        for (int32_t i = 1; i <= hop->length; i++) {
            at = (Cell){hop->takeoff.column +
                            share(hop->landing.column - hop->takeoff.column, i, hop->length),
                        hop->takeoff.row - share(hop->rise, i, hop->length)};
            route->length++;
            if (i < hop->length) add_cell(arena, route, at, false);
        }
        at = hop->landing;
    }

    at = add_stops(arena, terrain, route, at, route->hops.count, &next_stop);
    add_walk(arena, route, at, grid_tile_of(grid, (Cell){.column = last_column}).column,
             terrain_is_surface(terrain, route_place(route, route->hops.count)));
    route->length++;
    route->turns = count_turns(route);
}
