// Most ticks meet nothing: the player is in open air, or walks on a bare floor. One look at the
// tiles around the whole move shows that, and the result is then the same, to the bit, as that of
// steps 5 to 14 in step.c. The look takes in a hair more than the hitbox, so its own rounding does
// not matter.
#pragma once

#include "engine/state.h"

// In tiles. It is far above the rounding of any position in a grid.
#define HAIR 1e-7

// The tiles that a hitbox may touch anywhere from `a` to `b`. False if some lie before the grid.
static inline bool clear_way_tiles(const Axis *axis, double a, double b, int32_t *first,
                                   int32_t *last) {
    const double low = min_real(a, b) * axis->about_per_tile - HAIR;
    *first = (int32_t)low;
    *last = (int32_t)((max_real(a, b) + axis->size) * axis->about_per_tile + HAIR);
    return low >= 0;
}

// The row of the floor that a grounded player stands exactly on, and the highest that they may
// touch. False unless both are in the grid.
static inline bool clear_way_footing(const World *world, double y, int32_t *top, int32_t *floor) {
    return clear_way_tiles(&world->down, y, y, top, floor) && *floor < world->grid->height &&
           y == *floor * world->down.tile - world->down.size;
}

static inline bool clear_way_is_empty(const Grid *grid, Box box) {
    static const Tiles WIDTHS[4][4] = {
        {0xffff}, {0xffff, 0xffff}, {0xffff, 0xffff, 0xffff}, {0xffff, 0xffff, 0xffff, 0xffff}};
    if (box.right - box.left > 3 || box.bottom - box.top > 2 || box.left + 3 >= grid->width)
        return grid_kinds_in(grid, box) == TILE_EMPTY;

    // Most boxes are so small that three rows of four cells cover them, with no branch to guess.
    const Tiles *column = grid->tiles + box.left;
    uint64_t top, middle, bottom, wanted;
    memcpy(&top, column + box.top * grid->width, sizeof top);
    memcpy(&middle, column + ((box.top + box.bottom) >> 1) * grid->width, sizeof middle);
    memcpy(&bottom, column + box.bottom * grid->width, sizeof bottom);
    memcpy(&wanted, WIDTHS[box.right - box.left], sizeof wanted);
    return ((top | middle | bottom) & wanted) == 0;
}

// For a player whose speeds for this tick are set. False, with nothing changed, if the move may
// meet something.
static inline bool clear_way_move(const World *world, State *state) {
    const Grid *grid = world->grid;
    Motion *motion = &state->motion;
    const double x = state->x + motion->vx / world->physics.tick_rate;
    double y = state->y + motion->vy / world->physics.tick_rate;

    Box box;
    if (motion->climbing || !clear_way_tiles(&world->across, state->x, x, &box.left, &box.right) ||
        box.right >= grid->width)
        return false;

    // A jump has cleared `grounded` already.
    if (motion->grounded) {
        const int32_t middle =
            (int32_t)((x + world->across.size / 2) * world->across.about_per_tile);
        int32_t floor = 0;
        const bool presses_down = (y - state->y) * world->down.about_per_tile > HAIR;
        if (!presses_down || (state->held & BUTTON_DOWN) ||
            !clear_way_footing(world, state->y, &box.top, &floor) ||
            !(grid->tiles[floor * grid->width + middle] & TILE_FLOOR))
            return false;
        box.bottom = floor - 1;
        y = state->y;
    } else if (!clear_way_tiles(&world->down, state->y, y, &box.top, &box.bottom)) {
        // An open sky is as empty as the top row, which is looked at in its place.
        if (world->physics.edges[SIDE_TOP] != EDGE_OPEN || grid->goal == GOAL_TOP) return false;
        box.top = 0;
        box.bottom = max_int(box.bottom, 0);
    }
    if (box.bottom >= grid->height || !clear_way_is_empty(grid, box)) return false;

    state->x = x;
    state->y = y;
    state->touching = TILE_EMPTY;
    motion->in_portal = false;
    if (motion->grounded) controller_stop_vertically(motion);
    controller_set_grounded(world, motion, motion->grounded);
    controller_count_down(world, motion);
    controller_refill(world, motion, TILE_EMPTY);
    return true;
}

// Plays on with the buttons held, for as long as that is a walk at a steady speed on a bare floor,
// and does not pass `x`. Returns the ticks played, up to `most`.
int32_t clear_way_walk(const World *world, State *state, double x, int32_t most);
