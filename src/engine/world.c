#include "engine/world.h"

#include <math.h>

#include "base/number.h"

static Axis axis_make(double tile, double size, double inset_low, double inset_high) {
    int exponent = 0;
    const bool power_of_two = frexp(tile, &exponent) == 0.5;
    return (Axis){.tile = tile,
                  .size = size,
                  .per_tile = power_of_two ? 1 / tile : 0,
                  .about_per_tile = 1 / tile,
                  .inset_low = inset_low,
                  .inset_high = inset_high};
}

static void find_finish(World *world) {
    const Grid *grid = world->grid;
    Span *x = &world->finish.x, *y = &world->finish.y;
    *x = *y = (Span){-INFINITY, INFINITY};

    if (grid->goal == GOAL_TOP) y->high = axis_stop_after(&world->down, -1);
    if (grid->goal == GOAL_RIGHT) x->low = axis_stop_before(&world->across, grid->width);
    if (grid->goal == GOAL_BOTTOM) y->low = axis_stop_before(&world->down, grid->height);
    if (grid->goal == GOAL_LEFT) x->high = axis_stop_after(&world->across, -1);
}

static double given_or(double given, double otherwise) {
    return given > 0 ? given : otherwise;
}

static Footing ground_footing(const Physics *physics) {
    const double rate = physics->tick_rate;
    return (Footing){.wanted = physics->run_speed,
                     .accel = physics->ground_accel / rate,
                     .brake = given_or(physics->ground_brake, physics->ground_accel) / rate,
                     .turn = physics->turn_accel / rate,
                     .drag = physics->ground_accel / rate,
                     .friction = given_or(physics->ground_friction, 1),
                     .top_speed = physics_top_speed(physics, true)};
}

static Footing air_footing(const Physics *physics) {
    const double rate = physics->tick_rate;
    return (Footing){.wanted = given_or(physics->air_speed, physics->run_speed),
                     .accel = physics->air_accel / rate,
                     .brake =
                         (physics->has_air_brake ? physics->air_brake : physics->air_accel) / rate,
                     .turn = physics->turn_accel / rate,
                     .drag = physics->air_drag / rate,
                     .friction = given_or(physics->air_friction, 1),
                     .top_speed = physics_top_speed(physics, false)};
}

World world_make(const Physics *physics, const Grid *grid) {
    const double rate = physics->tick_rate;
    const double *inset = physics->hazard_inset;
    const double falling = physics->fall_gravity > 0 ? physics->fall_gravity : physics->gravity;

    World world = {
        .physics = *physics,
        .grid = grid,
        .across = axis_make(physics->tile.width, physics->hitbox.width, inset[SIDE_LEFT],
                            inset[SIDE_RIGHT]),
        .down = axis_make(physics->tile.height, physics->hitbox.height, inset[SIDE_TOP],
                          inset[SIDE_BOTTOM]),
        .air = air_footing(physics),
        .ground = ground_footing(physics),
        .climb_speed = given_or(physics->climb_speed, physics->run_speed / 2),
        .per_tick = {.gravity = physics->gravity / rate, .fall_gravity = falling / rate},
    };
    world.top_speed = max_real(world.air.top_speed, world.ground.top_speed);
    find_finish(&world);
    return world;
}

World world_of_tiles(const Physics *physics, const Grid *grid) {
    if (!grid_is_cut(grid)) return world_make(physics, grid);

    Physics of_cells = *physics;
    of_cells.tile.width /= grid->cuts.across;
    of_cells.tile.height /= grid->cuts.down;
    // The cells of a hazard have had its rim taken off already.
    memset(of_cells.hazard_inset, 0, sizeof of_cells.hazard_inset);
    return world_make(&of_cells, grid);
}

static bool meets_wall(const World *world, Box box) {
    const Edge *edges = world->physics.edges;
    return (box.left < 0 && edges[SIDE_LEFT] == EDGE_WALL) ||
           (box.right >= world->grid->width && edges[SIDE_RIGHT] == EDGE_WALL) ||
           (box.top < 0 && edges[SIDE_TOP] == EDGE_WALL) ||
           (box.bottom >= world->grid->height && edges[SIDE_BOTTOM] == EDGE_WALL);
}

Tiles world_at(const World *world, Cell cell) {
    const Box alone = grid_box_of(cell);
    return meets_wall(world, alone) ? TILE_SOLID : grid_at(world->grid, cell);
}

Tiles world_tiles_beyond(const World *world, Box box) {
    const Tiles walls = meets_wall(world, box) ? TILE_SOLID : TILE_EMPTY;

    const Box inside = {.left = max_int(box.left, 0),
                        .right = min_int(box.right, world->grid->width - 1),
                        .top = max_int(box.top, 0),
                        .bottom = min_int(box.bottom, world->grid->height - 1)};
    if (inside.left > inside.right || inside.top > inside.bottom) return walls;
    return walls | world_tiles(world, inside);
}

Tiles world_shut_doors(const World *world, Box box, Keys keys) {
    Tiles tiles = TILE_EMPTY;
    FOR_EACH_CELL (cell, box)
        tiles |= grid_at_with(world->grid, cell, keys);
    return tiles & TILE_SOLID;
}
