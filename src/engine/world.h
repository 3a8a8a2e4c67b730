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
} World;

// A rectangle of cells, all sides included.
typedef struct {
    int32_t left, right, top, bottom;
} Box;

World world_make(const Physics *physics, const Grid *grid);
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
