// Builds a terrain stage by stage. The stages ask terrain.c about what is there so far.
#include <math.h>

#include "base/number.h"
#include "terrain/parts.h"

static void find_limits(Terrain *terrain) {
    const World *world = &terrain->world;
    const Edge left = world->physics.edges[SIDE_LEFT], right = world->physics.edges[SIDE_RIGHT];
    const Axis *axis = &world->across;
    const int32_t width = world->grid->width;
    const Span inside = axis_overlap_span(axis, 0, width - 1);

    terrain->x = (Span){inside.low - axis->tile, inside.high + axis->tile};
    if (left == EDGE_WALL) terrain->x.low = next_up(axis_overlap_span(axis, -1, -1).high);
    if (right == EDGE_WALL) terrain->x.high = next_down(axis_overlap_span(axis, width, width).low);

    terrain->x_alive = (Span){-INFINITY, INFINITY};
    if (left == EDGE_KILL) terrain->x_alive.low = inside.low;
    if (right == EDGE_KILL) terrain->x_alive.high = inside.high;
}

Terrain terrain_make(Arena *arena, const World *world) {
    const Grid *grid = world->grid;
    Terrain terrain = {.world = *world,
                       .edge_goal = NONE,
                       .rows = NEW_ARRAY(arena, TerrainRow, grid->height + 2 * TERRAIN_MARGIN)};
    find_limits(&terrain);
    for (int32_t row = -TERRAIN_MARGIN; row < grid->height + TERRAIN_MARGIN; row++) {
        terrain.rows[row + TERRAIN_MARGIN] = rows_make(arena, world, row);
        terrain.kinds |= terrain_row(&terrain, row)->kinds;
        terrain.doubts |= terrain_row(&terrain, row)->doubts;
    }

    fittings_add(arena, &terrain);
    surfaces_add(arena, &terrain);
    places_add_markers(arena, &terrain);
    places_add_fixtures(arena, &terrain);
    fittings_link(arena, &terrain);
    terrain.spawn = terrain_marker_at(&terrain, grid->spawn);
    return terrain;
}
