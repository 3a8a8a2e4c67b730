// One tick, in the order that docs/physics.md numbers. The order of the arithmetic is part of the
// contract: a script gives the same bits on every machine. oracle/flight.c mirrors this file.
#include "engine/step.h"

#include <math.h>

#include "base/number.h"

// Steps 1 to 3. Returns whether a jump began.
static inline bool press_buttons(const Physics *physics, State *state, int32_t direction,
                                 Buttons pressed) {
    if (direction != 0 && state->dash_left == 0) state->facing = (int16_t)direction;
    if ((pressed & BUTTON_DASH) && state->dash_left == 0 && state->cooldown == 0 && state->sp > 0) {
        state->sp--;
        state->dash_left = (int16_t)physics->dash.ticks;
        state->can_cut = false;
        state->vx = state->facing * physics->dash.speed;
        state->vy = 0;
    }
    if (!(pressed & BUTTON_JUMP) || (state->coyote == 0 && state->air_jumps_left == 0))
        return false;
    if (state->coyote == 0) state->air_jumps_left--;
    state->vy = -physics->jump_speed;
    state->grounded = false;
    state->coyote = 0;
    state->can_cut = true;
    if (state->dash_left > 0) {
        state->dash_left = 0;
        state->cooldown = (int16_t)physics->dash.cooldown_ticks;
    }
    return true;
}

// Step 4.
static inline void accelerate(const World *world, State *state, int32_t direction, bool jumped) {
    const Physics *physics = &world->physics;
    const double wanted = direction * physics->run_speed;
    double change = world->ground_change;
    if (!state->grounded)
        change =
            direction * state->vx > physics->run_speed ? world->drag_change : world->air_change;
    state->vx = state->vx > wanted ? max_real(state->vx - change, wanted)
                                   : min_real(state->vx + change, wanted);
    if (state->can_cut && !(state->held & BUTTON_JUMP) && state->vy < 0) {
        state->vy *= physics->jump_cut;
        state->can_cut = false;
    }
    if (!jumped || physics->takeoff_gravity) state->vy = world_fall(world, state->vy);
    if (state->vy >= 0) state->can_cut = false;
}

// Whether the hitbox meets a hazard as it sweeps these positions.
static bool harmed(const World *world, Span x, Span y) {
    const Box from = world_box(world, x.low, y.low), to = world_box(world, x.high, y.high);
    for (Cell cell = {0, from.top}; cell.row <= to.bottom; cell.row++)
        for (cell.column = from.left; cell.column <= to.right; cell.column++)
            if ((grid_at(world->grid, cell) & TILE_HAZARD) &&
                axis_harmed(&world->across, x, cell.column) &&
                axis_harmed(&world->down, y, cell.row))
                return true;
    return false;
}

static Span path_between(double a, double b) {
    return (Span){min_real(a, b), max_real(a, b)};
}

// Where a move from `start` stops against a tile. It never goes back past the start: in an opening
// as big as the hitbox, rounding would push the player into the opposite side.
static double stop_against(const Axis *axis, int32_t tile, int32_t heading, double start) {
    return heading > 0 ? max_real(axis_stop_before(axis, tile), start)
                       : min_real(axis_stop_after(axis, tile), start);
}

// Step 5. Keeps `box` up to date.
static void move_across(const World *world, State *state, Box *box) {
    const Axis *axis = &world->across;
    const double start = state->x, distance = state->vx / world->physics.tick_rate;
    const int32_t heading = distance > 0 ? 1 : -1;
    state->x += distance;
    const int32_t end = heading > 0 ? axis_last(axis, state->x) : axis_first(axis, state->x);
    for (int32_t column = heading > 0 ? box->right : box->left; column != end;) {
        column += heading;
        if (world_tiles(world, (Box){column, column, box->top, box->bottom}) & TILE_SOLID) {
            state->x = stop_against(axis, column, heading, start);
            state->vx = 0;
            break;
        }
    }
    box->left = axis_first(axis, state->x);
    box->right = axis_last(axis, state->x);
    if (fabs(distance) > axis->tile &&
        harmed(world, path_between(start, state->x), (Span){state->y, state->y}))
        state->status = STATUS_DEAD;
}

// Steps 6 and 7. Keeps `box` up to date, and returns whether the player landed.
static bool move_down(const World *world, State *state, Box *box) {
    const Axis *axis = &world->down;
    const double start = state->y, distance = state->vy / world->physics.tick_rate;
    const int32_t heading = distance > 0 ? 1 : -1;
    const Tiles stops = heading > 0 ? TILE_FLOOR : TILE_SOLID;
    bool stopped = false;
    state->y += distance;
    const int32_t end = heading > 0 ? axis_last(axis, state->y) : axis_first(axis, state->y);
    for (int32_t row = heading > 0 ? box->bottom : box->top; row != end && !stopped;) {
        row += heading;
        stopped = world_tiles(world, (Box){box->left, box->right, row, row}) & stops;
        if (stopped) {
            state->y = stop_against(axis, row, heading, start);
            state->vy = 0;
            state->can_cut = false;
        }
    }
    box->top = axis_first(axis, state->y);
    box->bottom = axis_last(axis, state->y);
    if (fabs(distance) > axis->tile &&
        harmed(world, (Span){state->x, state->x}, path_between(start, state->y)))
        state->status = STATUS_DEAD;
    return stopped && heading > 0;
}

// Step 8.
static void find_ground(const World *world, State *state, Box box, bool landed) {
    const int32_t below = box.bottom + 1;
    state->grounded =
        landed || (state->vy >= 0 &&
                   (world_tiles(world, (Box){box.left, box.right, below, below}) & TILE_FLOOR) &&
                   axis_rests_on(&world->down, state->y, below));
    if (state->grounded) {
        state->coyote = (int16_t)(world->physics.coyote_ticks + 1);
        state->air_jumps_left = (int16_t)world->physics.air_jumps;
    } else if (state->coyote > 0) {
        state->coyote--;
    }
}

// Step 9.
static void count_down(const Physics *physics, State *state) {
    if (state->dash_left == 0) {
        if (state->cooldown > 0) state->cooldown--;
    } else if (--state->dash_left == 0) {
        state->cooldown = (int16_t)physics->dash.cooldown_ticks;
        state->vx = clamp_real(state->vx, -physics->run_speed, physics->run_speed);
    }
}

static bool past_kill_edge(const World *world, Box box) {
    const Edge *edges = world->physics.edges;
    return (box.top >= world->grid->height && edges[SIDE_BOTTOM] == EDGE_KILL) ||
           (box.bottom < 0 && edges[SIDE_TOP] == EDGE_KILL) ||
           (box.right < 0 && edges[SIDE_LEFT] == EDGE_KILL) ||
           (box.left >= world->grid->width && edges[SIDE_RIGHT] == EDGE_KILL);
}

// Steps 10 to 12.
static void touch_tiles(const World *world, State *state, Box box) {
    state->touching = world_tiles(world, box);
    if (past_kill_edge(world, box) ||
        ((state->touching & TILE_HAZARD) &&
         harmed(world, (Span){state->x, state->x}, (Span){state->y, state->y})))
        state->status = STATUS_DEAD;
    if (state->status == STATUS_DEAD) return;
    if (state->grounded && state->dash_left == 0 &&
        (world->floors_refill || (state->touching & TILE_REFILL)))
        state->sp = (int16_t)world->physics.dash.pool;
    if ((state->touching & TILE_GOAL) && !world->grid->collect_all) state->status = STATUS_GOAL;
}

// Steps 1 to 4.
static inline void steer(const World *world, State *state, Buttons buttons) {
    const int32_t direction = ((buttons & BUTTON_RIGHT) != 0) - ((buttons & BUTTON_LEFT) != 0);
    const bool jumped =
        press_buttons(&world->physics, state, direction, (Buttons)(buttons & ~state->held));
    state->held = buttons;
    if (state->dash_left == 0) accelerate(world, state, direction, jumped);
}

void step_advance(const World *world, State *state, Buttons buttons) {
    if (state->wedged) return;
    steer(world, state, buttons);
    Box box = world_box(world, state->x, state->y);
    move_across(world, state, &box);
    const bool landed = move_down(world, state, &box);
    find_ground(world, state, box, landed);
    count_down(&world->physics, state);
    touch_tiles(world, state, box);
}

void step_in_open_air(const World *world, State *state, Buttons buttons) {
    steer(world, state, buttons);
    state->x += state->vx / world->physics.tick_rate;
    state->y += state->vy / world->physics.tick_rate;
    state->grounded = false;
    if (state->coyote > 0) state->coyote--;
    count_down(&world->physics, state);
}

State step(const World *world, State state, Buttons buttons) {
    step_advance(world, &state, buttons);
    return state;
}

State state_at(const World *world, Cell marker) {
    const Axis *across = &world->across;
    State state = {
        .x = marker.column * across->tile + (across->tile - across->size) / 2,
        .y = axis_stop_before(&world->down, marker.row + 1),
        .facing = 1,
        .sp = (int16_t)world->physics.dash.pool,
        .air_jumps_left = (int16_t)world->physics.air_jumps,
    };
    // Rounding must not push a hitbox as wide as its cell into a wall beside it.
    if (across->size <= across->tile) {
        const bool wall_on_left =
            world_at(world, (Cell){marker.column - 1, marker.row}) & TILE_SOLID;
        state.x = wall_on_left ? max_real(state.x, axis_stop_after(across, marker.column - 1))
                               : min_real(state.x, axis_stop_before(across, marker.column + 1));
    }
    const Box box = world_box(world, state.x, state.y);
    find_ground(world, &state, box, false);
    state.touching = world_tiles(world, box);
    state.wedged = state.touching & TILE_SOLID;
    return state;
}
