#include "engine/clear_way.h"

#include <math.h>

// Whether another tick with the same buttons changes nothing but x.
static bool is_steady(const World *world, const State *state, int32_t direction) {
    const Motion *motion = &state->motion;
    return motion->grounded && motion->vy == 0 && direction * motion->vx > 0 &&
           state->facing == direction && !state->touching && !state->events && !state->wedged &&
           (motion->dash_left | motion->cooldown) == 0 &&
           motion->coyote == world->physics.coyote_ticks + 1 &&
           (motion->sp == world->physics.dash.pool || !controller_refills_at(world, TILE_EMPTY)) &&
           motion->vx == controller_next_vx(world, motion->vx, true, direction);
}

static bool is_open(const Grid *grid, int32_t column, int32_t top, int32_t floor) {
    Tiles tiles = TILE_EMPTY;
    for (int32_t row = top; row < floor; row++)
        tiles |= grid->tiles[row * grid->width + column];
    return tiles == TILE_EMPTY;
}

int32_t clear_way_walk(const World *world, State *state, double x, int32_t most) {
    if (state->held != BUTTON_LEFT && state->held != BUTTON_RIGHT) return 0;
    const int32_t direction = state->held == BUTTON_RIGHT ? 1 : -1;
    const Axis *across = &world->across;
    const Grid *grid = world->grid;

    Box box;
    int32_t floor = 0;
    if (state->status != STATUS_ALIVE || !is_steady(world, state, direction) ||
        !clear_way_footing(world, state->y, &box.top, &floor) ||
        !clear_way_tiles(across, state->x, state->x, &box.left, &box.right) ||
        box.right >= grid->width)
        return 0;

    // Find the first column, from the hitbox's back on, that is not bare floor or is not needed.
    const double stride = state->motion.vx / world->physics.tick_rate;
    const double length = min_real(direction * (x - state->x), most * fabs(stride)) + across->size;
    int32_t column = direction > 0 ? box.left : box.right;
    for (double left = length * across->about_per_tile + 2; left > 0; left--, column += direction)
        if (column < 0 || column >= grid->width ||
            !(grid->tiles[floor * grid->width + column] & TILE_FLOOR) ||
            !is_open(grid, column, box.top, floor))
            break;

    // Mirrored for a walk to the left, which is exact.
    const double end = direction > 0 ? (column - HAIR) * across->tile - across->size
                                     : -(column + 1 + HAIR) * across->tile;
    const double last = min_real(end, direction * x), step = fabs(stride);
    double at = direction * state->x;
    int32_t ticks = 0;
    for (; ticks < most && at + step <= last; ticks++)
        at += step;

    state->x = direction * at;
    return ticks;
}
