#include "engine/ladder.h"

// The first of these rows in which the centre line is on a ladder; `last` + 1 if there is none.
static int32_t first_rung(const World *world, double x, int32_t first, int32_t last) {
    Cell cell = {ladder_column(world, x), first};
    while (cell.row <= last && !(grid_at(world->grid, cell) & TILE_LADDER))
        cell.row++;
    return cell.row;
}

// `below` more rows count, under the feet.
static bool is_on_ladder(const World *world, const State *state, int32_t below) {
    const int32_t last = axis_last(&world->down, state->y) + below;
    return first_rung(world, state->x, axis_first(&world->down, state->y), last) <= last;
}

void ladder_grab(const World *world, State *state, Buttons buttons, Buttons pressed) {
    Motion *motion = &state->motion;
    if (motion->climbing || controller_is_dashing(motion)) return;

    // A button that is still held must not catch the player who has just jumped off.
    if (motion->vy < 0 && !(pressed & (BUTTON_UP | BUTTON_DOWN))) return;

    const bool from_top = motion->grounded && (buttons & BUTTON_DOWN);
    if (is_on_ladder(world, state, from_top)) controller_hold_ladder(world, motion);
}

// So that a ladder can be taken through a hole as wide as itself.
static double speed_to_middle(const World *world, double x) {
    const Grid *grid = world->grid;
    const Box tile =
        grid_cells_of(grid, grid_tile_of(grid, (Cell){.column = ladder_column(world, x)}));
    const double width = (tile.right - tile.left + 1) * world->across.tile;
    const double middle = tile.left * world->across.tile + (width - world->across.size) / 2;

    return clamp_real((middle - x) * world->physics.tick_rate, -world->climb_speed,
                      world->climb_speed);
}

void ladder_steer(const World *world, State *state, Buttons buttons, int32_t direction) {
    const int32_t downward = ((buttons & BUTTON_DOWN) != 0) - ((buttons & BUTTON_UP) != 0);
    const bool centring = direction == 0 && downward != 0;
    state->motion.vy = downward * world->climb_speed;
    state->motion.vx = centring ? speed_to_middle(world, state->x) : direction * world->climb_speed;
}

void ladder_hold_on(const World *world, State *state, double start, bool landed) {
    Motion *motion = &state->motion;
    if (!landed && is_on_ladder(world, state, 0)) {
        controller_hold_ladder(world, motion);
        return;
    }

    // Whoever climbs past the top stands on it.
    const int32_t lowest = axis_last(&world->down, start);
    const int32_t top = first_rung(world, state->x, axis_last(&world->down, state->y) + 1, lowest);
    if (top <= lowest) state->y = max_real(axis_stop_before(&world->down, top), state->y);

    motion->climbing = false;
    motion->vy = 0;
}
