// A grid under a physics: all that a tick depends on besides the player and the buttons.
#pragma once

#include "engine/axis.h"
#include "engine/grid.h"
#include "engine/physics.h"

typedef struct {
    Physics physics;
    const Grid *grid;
    bool floors_refill; // every floor refills SP, as a checkpoint does
    Axis across, down;
    // The physics' accelerations, as changes of speed in one tick.
    struct {
        double ground_accel, air_accel, air_drag, gravity, fall_gravity;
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
