#include "analysis/meant/landmarks.h"

#include "terrain/stations.h"

// The surface that runs through one of these rows of cells, in a tile's middle column if it can.
static Waypoint floor_in(const Terrain *terrain, Box cells) {
    const int32_t middle = (cells.left + cells.right + 1) / 2;
    for (int32_t row = max_int(cells.top, 0);
         row <= min_int(cells.bottom, terrain->world.grid->height); row++) {
        const double left = axis_overlap_span(&terrain->world.across, cells.left, cells.left).low;
        for (int32_t at = terrain_seek(terrain, row, left);
             at < terrain_row(terrain, row)->end_surface; at++) {
            const Place *surface = terrain_place(terrain, at);
            if (surface->first > cells.right) break;
            if (surface->last >= cells.left)
                return (Waypoint){.place = at,
                                  .column = clamp_int(middle, surface->first, surface->last)};
        }
    }
    return (Waypoint){.place = NONE};
}

// The fixture in a tile, or else the surface that a player in it stands on.
static Waypoint station_in(const Terrain *terrain, Cell tile) {
    Box cells = grid_cells_of(terrain->world.grid, tile);
    const int32_t fixture = stations_fixture_at(terrain, (Cell){cells.left, cells.bottom});
    if (fixture != NONE && !(terrain_place(terrain, fixture)->kind & TILE_PORTAL))
        return (Waypoint){.place = fixture, .column = cells.left};

    cells.top++;
    cells.bottom++;
    return floor_in(terrain, cells);
}

Waypoint landmarks_waypoint_at(const Terrain *terrain, Cell tile) {
    Waypoint waypoint = floor_in(terrain, grid_cells_of(terrain->world.grid, tile));
    if (waypoint.place == NONE) waypoint = station_in(terrain, tile);
    if (waypoint.place != NONE) return waypoint;

    const Nearby nearby = positions_nearby(terrain, tile);
    for (int32_t i = 1; i < nearby.count && waypoint.place == NONE; i++)
        waypoint = station_in(terrain, nearby.cells[i]);
    return waypoint;
}

Landmarks landmarks_find(Arena *arena, const Terrain *terrain, const Grid *tiles) {
    Landmarks landmarks = {0};
    for (int32_t marker = terrain->surface_count; marker < terrain->places.count; marker++) {
        const Place *place = terrain_place(terrain, marker);
        if (!(place->kind & TILE_CHECKPOINT)) continue;

        const Cell tile = grid_tile_of(terrain->world.grid, terrain_marker_cell(place));
        Landmark landmark = {.checkpoint = marker,
                             .waypoint = {.place = place->surface, .column = place->first}};
        if (place->surface == NONE) landmark.waypoint = landmarks_waypoint_at(terrain, tile);
        PUSH(arena, &landmark.tiles, tile);
        PUSH(arena, &landmarks, landmark);
    }

    const CellGroups encounters = grid_groups(arena, tiles, TILE_ENCOUNTER, 0);
    FOR_EACH (const Cells, group, &encounters) {
        Landmark landmark = {.tiles = *group, .checkpoint = NONE, .waypoint = {.place = NONE}};
        for (int32_t i = group->count - 1; i >= 0 && landmark.waypoint.place == NONE; i--)
            landmark.waypoint = landmarks_waypoint_at(terrain, group->items[i]);
        PUSH(arena, &landmarks, landmark);
    }
    return landmarks;
}

bool landmarks_is_passed(const Landmark *landmark, const Positions *positions) {
    if (landmark->checkpoint != NONE)
        return positions_of_checkpoint(positions, landmark->checkpoint) != NONE;

    FOR_EACH (const Cell, tile, &landmark->tiles)
        if (positions_near(positions, *tile) != NONE) return true;
    return false;
}
