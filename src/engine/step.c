// One tick, in the order that docs/physics.md numbers. The controller gives the speeds, and this
// file moves the hitbox through the tiles. The order of the arithmetic is part of the contract: a
// script gives the same bits on every machine. bound/abstract_step.c does the same for ranges.
#include "engine/step.h"

#include <math.h>

#include "engine/clear_way.h"
#include "engine/ladder.h"

bool step_is_against_wall(const World *world, const State *state, int32_t side) {
    const Axis *across = &world->across;
    const Box box = world_box(world, state->x, state->y);
    const int32_t column = side > 0 ? box.right + 1 : box.left - 1;
    const bool flush = side > 0 ? axis_rests_on(across, state->x, column)
                                : state->x <= axis_stop_after(across, column);

    // The level's edge is no wall.
    for (int32_t row = box.top; flush && row <= box.bottom; row++)
        if (grid_at_with(world->grid, (Cell){column, row}, state->motion.keys) & TILE_SOLID)
            return true;
    return false;
}

// Between two walls, the one that is faced. False if there is none.
static bool jump_from_wall(const World *world, State *state) {
    int32_t side = state->facing;
    if (!step_is_against_wall(world, state, side)) side = -side;
    if (!step_is_against_wall(world, state, side)) return false;

    controller_wall_jump(world, &state->motion, -side);
    state->facing = (int16_t)-side;
    state->events |= EVENT_WALL_JUMP;
    return true;
}

// Step 3.
static inline void jump(const World *world, State *state, bool among_tiles) {
    Motion *motion = &state->motion;
    if (among_tiles && controller_can_wall_jump(world, motion) && jump_from_wall(world, state))
        return;
    if (controller_can_jump(motion)) controller_jump(world, motion);
}

// Steps 1 to 4.
__attribute__((always_inline)) static inline void steer(const World *world, State *state,
                                                        Buttons buttons, bool among_tiles) {
    Motion *motion = &state->motion;
    const int32_t direction = ((buttons & BUTTON_RIGHT) != 0) - ((buttons & BUTTON_LEFT) != 0);
    const Buttons pressed = (Buttons)(buttons & ~state->held);
    state->held = buttons;
    state->events = 0;

    if (direction != 0 && !controller_is_dashing(motion) && motion->lock_left == 0)
        state->facing = (int16_t)direction;
    if ((buttons & (BUTTON_UP | BUTTON_DOWN)) && among_tiles)
        ladder_grab(world, state, buttons, pressed);
    if ((pressed & BUTTON_DASH) && controller_can_dash(motion)) {
        controller_dash(world, motion, state->facing);
        state->events |= EVENT_DASH;
    }
    if (pressed & BUTTON_JUMP) jump(world, state, among_tiles);

    if (controller_is_dashing(motion)) return;
    if (motion->climbing) {
        ladder_steer(world, state, buttons, direction);
        return;
    }

    motion->vx = motion->lock_left > 0
                     ? motion->pushed * world->physics.wall_jump.push
                     : controller_next_vx(world, motion->vx, motion->grounded, direction);
    if (motion->can_cut && !(buttons & BUTTON_JUMP)) controller_cut_jump(world, motion);
    controller_apply_gravity(world, motion);

    if (among_tiles && controller_can_slide(world, motion) && direction != 0 &&
        step_is_against_wall(world, state, direction))
        controller_slide(world, motion);
}

static inline bool has_solid(const World *world, const State *state, Box box) {
    return world_tiles_with(world, box, state->motion.keys) & TILE_SOLID;
}

// Whether feet that come down onto a row between these columns are stopped by it.
static inline bool has_floor(const World *world, const State *state, Box box, int32_t row) {
    const Tiles tiles =
        world_tiles_with(world, (Box){box.left, box.right, row, row}, state->motion.keys);
    if ((tiles & TILE_FLOOR) != TILE_ONE_WAY) return tiles & TILE_FLOOR;

    if ((state->held & BUTTON_DOWN) && world->physics.drop_through) return false;
    return !state->motion.climbing ||
           !(grid_at(world->grid, (Cell){ladder_column(world, state->x), row}) & TILE_LADDER);
}

// Whether the hitbox meets a hazard as it sweeps these positions.
static bool harmed(const World *world, Span x, Span y) {
    const Box from = world_box(world, x.low, y.low);
    const Box to = world_box(world, x.high, y.high);

    for (int32_t row = from.top; row <= to.bottom; row++)
        for (int32_t column = from.left; column <= to.right; column++)
            if ((grid_at(world->grid, (Cell){column, row}) & TILE_HAZARD) &&
                axis_harmed(&world->across, x, column) && axis_harmed(&world->down, y, row))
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

// Lifts a player onto a ledge in the column that they have run into, if it is low enough and there
// is room above it. `passed` has the columns that the hitbox overlaps as it gets there.
static bool step_onto(const World *world, State *state, Box passed, int32_t column, Box *box) {
    if (world->physics.step_up == 0) return false;

    for (int32_t row = box->bottom;; row--) {
        const double y = axis_stop_before(&world->down, row);
        if (state->y - y > world->physics.step_up) return false;
        if (!(grid_at_with(world->grid, (Cell){column, row}, state->motion.keys) & TILE_SOLID))
            continue;

        const int32_t head = axis_first(&world->down, y);
        const Box rising = {passed.left, passed.right, head, box->bottom};
        if (has_solid(world, state, rising)) return false;
        if (has_solid(world, state, (Box){column, column, head, row - 1})) continue;

        state->y = y;
        box->top = head;
        box->bottom = row - 1;
        return true;
    }
}

// Step 5. Keeps `box` up to date.
static void move_across(const World *world, State *state, Box *box) {
    const Axis *axis = &world->across;
    const double start = state->x;
    const double distance = state->motion.vx / world->physics.tick_rate;
    const int32_t heading = distance > 0 ? 1 : -1;
    state->x += distance;

    // Look at each column that the leading side enters.
    const int32_t end = heading > 0 ? axis_last(axis, state->x) : axis_first(axis, state->x);
    for (int32_t column = heading > 0 ? box->right : box->left; column != end;) {
        column += heading;
        if (!has_solid(world, state, (Box){column, column, box->top, box->bottom})) continue;

        const double stop = stop_against(axis, column, heading, start);
        if (step_onto(world, state, world_box(world, stop, state->y), column, box)) continue;
        state->x = stop;
        state->motion.vx = 0;
        break;
    }
    box->left = axis_first(axis, state->x);
    box->right = axis_last(axis, state->x);

    if (fabs(distance) > axis->tile &&
        harmed(world, path_between(start, state->x), span_at(state->y)))
        state->status = STATUS_DEAD;
}

// Steps 6 and 7. Keeps `box` up to date, and returns whether the player landed.
static bool move_down(const World *world, State *state, Box *box) {
    const Axis *axis = &world->down;
    const double start = state->y;
    const double distance = state->motion.vy / world->physics.tick_rate;
    const int32_t heading = distance > 0 ? 1 : -1;
    state->y += distance;

    // Look at each row that the leading side enters.
    const int32_t end = heading > 0 ? axis_last(axis, state->y) : axis_first(axis, state->y);
    bool stopped = false;
    for (int32_t row = heading > 0 ? box->bottom : box->top; row != end && !stopped;) {
        row += heading;
        stopped = heading > 0 ? has_floor(world, state, *box, row)
                              : has_solid(world, state, (Box){box->left, box->right, row, row});
        if (stopped) {
            state->y = stop_against(axis, row, heading, start);
            controller_stop_vertically(&state->motion);
        }
    }
    box->top = axis_first(axis, state->y);
    box->bottom = axis_last(axis, state->y);

    if (fabs(distance) > axis->tile &&
        harmed(world, span_at(state->x), path_between(start, state->y)))
        state->status = STATUS_DEAD;
    return stopped && heading > 0;
}

// Step 8, for a player who has not just landed.
static bool rests_on_floor(const World *world, const State *state, Box box) {
    const int32_t below = box.bottom + 1;
    return state->motion.vy >= 0 && has_floor(world, state, box, below) &&
           axis_rests_on(&world->down, state->y, below);
}

static bool past_kill_edge(const World *world, Box box) {
    const Edge *edges = world->physics.edges;
    return (box.top >= world->grid->height && edges[SIDE_BOTTOM] == EDGE_KILL) ||
           (box.bottom < 0 && edges[SIDE_TOP] == EDGE_KILL) ||
           (box.right < 0 && edges[SIDE_LEFT] == EDGE_KILL) ||
           (box.left >= world->grid->width && edges[SIDE_RIGHT] == EDGE_KILL);
}

static void take_pickups(const Grid *grid, State *state, Box box) {
    FOR_EACH_CELL (cell, box) {
        if (grid_at(grid, cell) & TILE_PICKUP)
            state->pickups = pickups_take(state->pickups, grid_tile_key(grid, cell));
    }
    if (pickups_count(state->pickups) == 0) state->status = STATUS_GOAL;
}

// Steps 10 to 12.
static void touch_tiles(const World *world, State *state, Box box) {
    state->touching = world_tiles(world, box);
    const bool in_hazard =
        (state->touching & TILE_HAZARD) && harmed(world, span_at(state->x), span_at(state->y));
    const bool finished = world_may_finish(world, span_at(state->x), span_at(state->y));
    if (in_hazard || (past_kill_edge(world, box) && !finished)) state->status = STATUS_DEAD;
    if (state->status == STATUS_DEAD) return;

    controller_refill(world, &state->motion, state->touching);

    if ((state->touching & TILE_PICKUP) && state->pickups) take_pickups(world->grid, state, box);
    const bool goals_win = world->grid->goal == GOAL_ANY || world->grid->goal == GOAL_ALL;
    if (finished || (goals_win && (state->touching & TILE_GOAL))) state->status = STATUS_GOAL;
}

static void take_keys(const Grid *grid, State *state, Box box) {
    FOR_EACH_CELL (cell, box)
        if (grid_at(grid, cell) & TILE_KEY) state->motion.keys |= grid_link_at(grid, cell)->locks;
}

// The first in reading order that takes the player, or NULL.
static const Link *portal_taken(const Grid *grid, const State *state, Box box, Buttons pressed) {
    FOR_EACH_CELL (cell, box) {
        if (!(grid_at(grid, cell) & TILE_PORTAL)) continue;
        const Link *portal = grid_link_at(grid, cell);
        if (portal->press ? pressed & BUTTON_UP : !state->motion.in_portal) return portal;
    }
    return NULL;
}

static void go_through(const World *world, State *state, const Link *portal) {
    const State there = step_appear_with(world, portal->exit, state->motion.keys);
    const int16_t sp = state->motion.sp;
    state->x = there.x;
    state->y = there.y;
    state->wedged = there.wedged;
    state->motion = there.motion;
    state->motion.sp = sp;
    state->motion.in_portal = true;
    state->events |= EVENT_PORTAL;
}

// Steps 13 and 14. `touching` stays that of the place which a portal has taken the player from.
static void use_fixtures(const World *world, State *state, Box box, Buttons pressed) {
    Motion *motion = &state->motion;
    if (state->touching & TILE_KEY) take_keys(world->grid, state, box);
    if (state->status != STATUS_ALIVE) return;
    if ((state->touching & TILE_SPRING) && motion->vy >= 0) {
        controller_spring(world, motion);
        state->events |= EVENT_SPRING;
    }

    const Link *portal = portal_taken(world->grid, state, box, pressed);
    if (portal) go_through(world, state, portal);
}

// Steps 5 to 14. Kept out of line, so that a tick on a clear way saves no registers for it.
__attribute__((noinline)) static void move(const World *world, State *state, Buttons pressed) {
    Motion *motion = &state->motion;
    Box box = world_box(world, state->x, state->y);
    move_across(world, state, &box);
    const double start = state->y;
    const bool landed = move_down(world, state, &box);

    if (motion->climbing) {
        ladder_hold_on(world, state, start, landed);
        box = world_box(world, state->x, state->y);
    }
    if (!motion->climbing)
        controller_set_grounded(world, motion, landed || rests_on_floor(world, state, box));
    controller_count_down(world, motion);

    touch_tiles(world, state, box);
    if (!(state->touching & TILE_PORTAL)) motion->in_portal = false;
    if (state->touching & (TILE_KEY | TILE_SPRING | TILE_PORTAL))
        use_fixtures(world, state, box, pressed);
}

void step_advance(const World *world, State *state, Buttons buttons) {
    if (state->wedged) return;
    const Buttons pressed = (Buttons)(buttons & ~state->held);
    steer(world, state, buttons, true);
    if (!clear_way_move(world, state)) move(world, state, pressed);
}

void step_advance_in_full(const World *world, State *state, Buttons buttons) {
    if (state->wedged) return;
    const Buttons pressed = (Buttons)(buttons & ~state->held);
    steer(world, state, buttons, true);
    move(world, state, pressed);
}

void step_in_open_air(const World *world, State *state, Buttons buttons) {
    steer(world, state, buttons, false);
    state->x += state->motion.vx / world->physics.tick_rate;
    state->y += state->motion.vy / world->physics.tick_rate;
    controller_set_grounded(world, &state->motion, false);
    controller_count_down(world, &state->motion);
}

// In the middle of a tile, which has these cells.
static double appearing_x(const World *world, Box tile, int32_t row) {
    const Axis *across = &world->across;
    const double width = (tile.right - tile.left + 1) * across->tile;
    const double x = tile.left * across->tile + (width - across->size) / 2;
    if (across->size > width) return x;

    // Rounding must not push a hitbox as wide as its tile into a wall beside it.
    if (world_at(world, (Cell){tile.left - 1, row}) & TILE_SOLID)
        return max_real(x, axis_stop_after(across, tile.left - 1));
    return min_real(x, axis_stop_before(across, tile.right + 1));
}

// On a slope the hitbox's corner is in the ground when its middle is on it, so it is lifted clear.
static double appearing_y(const World *world, double x, int32_t row) {
    for (int32_t lift = 0; lift <= world->grid->cuts.down; lift++) {
        const double y = axis_stop_before(&world->down, row + 1 - lift);
        if (!(world_tiles(world, world_box(world, x, y)) & TILE_SOLID)) return y;
    }
    return axis_stop_before(&world->down, row + 1);
}

State step_appear_at(const World *world, Cell marker) {
    return step_appear_with(world, marker, 0);
}

State step_appear_with(const World *world, Cell marker, Keys keys) {
    const Box tile = grid_cells_of(world->grid, grid_tile_of(world->grid, marker));
    const double x = appearing_x(world, tile, marker.row);
    State state = {.x = x,
                   .y = appearing_y(world, x, marker.row),
                   .motion = controller_at_rest(world),
                   .facing = 1};
    state.motion.keys = keys;

    const Box box = world_box(world, state.x, state.y);
    controller_set_grounded(world, &state.motion, rests_on_floor(world, &state, box));
    state.touching = world_tiles(world, box);
    state.wedged = has_solid(world, &state, box);
    return state;
}

State step_spawn(Arena *arena, const World *world) {
    State state = step_appear_at(world, world->grid->spawn);
    if (world->grid->goal == GOAL_PICKUPS) state.pickups = pickups_all(arena, world->grid);
    return state;
}
