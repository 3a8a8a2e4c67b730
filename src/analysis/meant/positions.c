#include "analysis/meant/positions.h"

static void add_if_open(const Terrain *terrain, Nearby *nearby, Cell cell, int32_t steps) {
    const Box cells = grid_cells_of(terrain->world.grid, cell);
    if (cells.top >= terrain->world.grid->height ||
        (world_at(&terrain->world, (Cell){cells.left, cells.top}) & TILE_SOLID))
        return;
    for (int32_t i = 0; i < nearby->count; i++)
        if (cell_equals(nearby->cells[i], cell)) return;

    assert(nearby->count < MOST_NEARBY);
    nearby->cells[nearby->count] = cell;
    nearby->steps[nearby->count++] = steps;
}

Nearby positions_nearby(const Terrain *terrain, Cell start) {
    Nearby nearby = {.cells = {start}, .count = 1};
    for (int32_t i = 0; i < nearby.count && nearby.steps[i] < FARTHEST_FROM_ROUTE; i++)
        for (int32_t side = 0; side < SIDE_COUNT; side++)
            add_if_open(terrain, &nearby, cell_beside(nearby.cells[i], side), nearby.steps[i] + 1);
    return nearby;
}

Positions positions_of(Arena *arena, const Terrain *terrain, const Route *route) {
    Positions positions = {.terrain = terrain,
                           .on_route = NEW_ARRAY(arena, bool, terrain->places.count)};
    for (int32_t i = 0; i <= route->hops.count; i++) {
        positions.place_count += !positions.on_route[route_place(route, i)];
        positions.on_route[route_place(route, i)] = true;
    }

    FOR_EACH (const RouteCell, step, &route->cells) {
        int32_t *position =
            table_slot(arena, &positions.by_cell, pair_key(step->cell.column, step->cell.row));
        if (*position == NONE) *position = step->position;

        const Box alone = grid_box_of(step->cell);
        positions.around =
            step == route->cells.items ? alone : grid_box_around(positions.around, alone);
    }
    return positions;
}

int32_t positions_at(const Positions *positions, Cell cell) {
    return table_get(&positions->by_cell, pair_key(cell.column, cell.row));
}

int32_t positions_near(const Positions *positions, Cell cell) {
    const Box near = grid_box_grown(positions->around, FARTHEST_FROM_ROUTE);
    if (cell.column < near.left || cell.column > near.right || cell.row < near.top ||
        cell.row > near.bottom)
        return NONE;

    int32_t earliest = positions_at(positions, cell);
    if (earliest != NONE) return earliest;

    const Nearby nearby = positions_nearby(positions->terrain, cell);
    for (int32_t i = 1; i < nearby.count; i++) {
        if (earliest != NONE && nearby.steps[i] > nearby.steps[i - 1]) break;
        const int32_t position = positions_at(positions, nearby.cells[i]);
        if (position != NONE && (earliest == NONE || position < earliest)) earliest = position;
    }
    return earliest;
}

int32_t positions_of_checkpoint(const Positions *positions, int32_t marker) {
    const Terrain *terrain = positions->terrain;
    const Place *place = terrain_place(terrain, marker);
    if (!(place->kind & TILE_CHECKPOINT)) return NONE;

    const Cell cell = grid_tile_of(terrain->world.grid, terrain_marker_cell(place));
    return positions->on_route[terrain_home(terrain, marker)] ? positions_near(positions, cell)
                                                              : positions_at(positions, cell);
}
