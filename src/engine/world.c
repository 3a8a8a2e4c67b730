#include "engine/world.h"

World world_make(const Physics *physics, const Grid *grid) {
    const double rate = physics->tick_rate;
    const double *inset = physics->hazard_inset;
    return (World){
        .physics = *physics,
        .grid = grid,
        .across = {physics->tile.width, physics->hitbox.width, inset[SIDE_LEFT], inset[SIDE_RIGHT]},
        .down = {physics->tile.height, physics->hitbox.height, inset[SIDE_TOP], inset[SIDE_BOTTOM]},
        .ground_change = physics->ground_accel / rate,
        .air_change = physics->air_accel / rate,
        .drag_change = physics->air_drag / rate,
        .rise_change = physics->gravity / rate,
        .fall_change =
            (physics->fall_gravity > 0 ? physics->fall_gravity : physics->gravity) / rate,
    };
}

Tiles world_at(const World *world, Cell cell) {
    const Grid *grid = world->grid;
    const Edge *edges = world->physics.edges;
    const bool walled = (cell.column < 0 && edges[SIDE_LEFT] == EDGE_WALL) ||
                        (cell.column >= grid->width && edges[SIDE_RIGHT] == EDGE_WALL) ||
                        (cell.row < 0 && edges[SIDE_TOP] == EDGE_WALL) ||
                        (cell.row >= grid->height && edges[SIDE_BOTTOM] == EDGE_WALL);
    return walled ? TILE_SOLID : grid_at(grid, cell);
}
