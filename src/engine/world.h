// A grid under a physics: all that a tick depends on besides the player and the buttons.
#pragma once

#include "engine/axis.h"
#include "engine/grid.h"
#include "engine/physics.h"

// How steering works on the ground, or in the air. Accelerations are changes of speed in one tick.
typedef struct {
    double wanted; // the speed that a held direction asks for
    double accel, brake;
    double turn;     // 0: the same as `accel`
    double drag;     // on speed over `wanted`
    double friction; // 1: none
    double top_speed;
} Footing;

typedef struct {
    Physics physics;
    const Grid *grid;
    bool floors_refill; // every floor refills SP, as a checkpoint does
    Axis across, down;
    Footing air, ground;
    double top_speed; // the greater of theirs
    double climb_speed;
    // The physics' other accelerations, as changes of speed in one tick.
    struct {
        double gravity, fall_gravity;
    } per_tick;
    // The positions that win, where the goal is an edge.
    struct {
        Span x, y;
    } finish;
} World;

// `physics.tile` is the size of one cell of the grid.
World world_make(const Physics *physics, const Grid *grid);
// The same where it is the size of one of the editor's tiles, as it is in the settings.
World world_of_tiles(const Physics *physics, const Grid *grid);

// Whether a hitbox somewhere in these spans has reached the edge that is the goal.
static inline bool world_may_finish(const World *world, Span x, Span y) {
    return grid_goal_is_edge(world->grid) && span_meets(x, world->finish.x) &&
           span_meets(y, world->finish.y);
}

// Whether the player can overlap a hazard's cell, and live.
static inline bool world_has_harmless_rims(const World *world) {
    return world->across.inset_low + world->across.inset_high + world->down.inset_low +
               world->down.inset_high >
           0;
}

// A cell's tiles, where the walls beyond the grid's edges are solid.
Tiles world_at(const World *world, Cell cell);

// The cells that the hitbox overlaps.
static inline Box world_box(const World *world, double x, double y) {
    return (Box){axis_first(&world->across, x), axis_last(&world->across, x),
                 axis_first(&world->down, y), axis_last(&world->down, y)};
}

// world_tiles() for a box that is not wholly inside the grid.
Tiles world_tiles_beyond(const World *world, Box box);

// All the kinds of tile in a box.
static inline Tiles world_tiles(const World *world, Box box) {
    const Grid *grid = world->grid;
    if (box.left < 0 || box.right >= grid->width || box.top < 0 || box.bottom >= grid->height)
        return world_tiles_beyond(world, box);

    const Tiles *top = grid->tiles + box.top * grid->width;
    const Tiles *bottom = grid->tiles + box.bottom * grid->width;
    Tiles tiles = top[box.left] | top[box.right] | bottom[box.left] | bottom[box.right];
    // Most boxes are all corners.
    if (box.right - box.left < 2 && box.bottom - box.top < 2) return tiles;

    for (const Tiles *row = top; row <= bottom; row += grid->width)
        for (int32_t column = box.left; column <= box.right; column++)
            tiles |= row[column];
    return tiles;
}

// TILE_SOLID if the box has a door that none of these keys opens.
Tiles world_shut_doors(const World *world, Box box, Keys keys);

// All the kinds of tile in a box, for a player with these keys.
static inline Tiles world_tiles_with(const World *world, Box box, Keys keys) {
    const Tiles tiles = world_tiles(world, box);
    return tiles & TILE_DOOR ? tiles | world_shut_doors(world, box, keys) : tiles;
}
