#include "analysis/last_steps.h"

#include <math.h>

#include "base/table.h"
#include "engine/replay.h"

// A walk that fails is tried again with a jump at each tick of its last second.
enum { SECONDS_TO_JUMP_IN = 1, SECONDS_STUCK = 3 };

static bool is_there(const TargetTile *target, const State *state) {
    const World *world = target->marked;
    const Box box = world_box(world, state->x, state->y), cells = target->cells;
    if (state->status == STATUS_DEAD || box.right < cells.left || box.left > cells.right)
        return false;
    if (!target->is_floor) return box.top <= cells.bottom && box.bottom >= cells.top;

    const Box underfoot = {.left = max_int(box.left, cells.left),
                           .right = min_int(box.right, cells.right),
                           .top = box.bottom + 1,
                           .bottom = box.bottom + 1};
    return state->motion.grounded && underfoot.top >= cells.top && underfoot.top <= cells.bottom &&
           (grid_kinds_in(world->grid, underfoot) & TILE_FLOOR);
}

// Steers toward the tile, and holds jump from `jump_tick` on, unless that is NONE. Adds the buttons
// to `steps` until the player is there, the play ends, or it has long got no nearer.
static bool walk(Arena *arena, const TargetTile *target, State state, int32_t jump_tick,
                 Script *steps) {
    const World *world = target->marked;
    const Span over = axis_overlap_span(&world->across, target->cells.left, target->cells.right);
    const double middle = (over.low + over.high) / 2;
    const int32_t patience = (int32_t)(SECONDS_STUCK * world->physics.tick_rate);

    double nearest = INFINITY;
    for (int32_t tick = 0, stuck = 0; state.status == STATUS_ALIVE && stuck < patience; tick++) {
        const bool jumps = jump_tick != NONE && tick >= jump_tick;
        const Buttons buttons = buttons_toward(middle - state.x) | (jumps ? BUTTON_JUMP : 0);
        step_advance(world, &state, buttons);
        script_add(arena, steps, (Run){.ticks = 1, .buttons = buttons});
        if (is_there(target, &state)) return true;

        const double distance = floor(fabs(middle - state.x));
        stuck = distance < nearest ? 0 : stuck + 1;
        nearest = min_real(nearest, distance);
    }
    return false;
}

static bool walk_or_jump(Arena *arena, const TargetTile *target, const State *state,
                         Script *script) {
    Script steps = {0};
    bool arrives = walk(arena, target, *state, NONE, &steps);

    const int32_t end = script_ticks(&steps);
    const int32_t earliest = end - (int32_t)(SECONDS_TO_JUMP_IN * target->real->physics.tick_rate);
    for (int32_t tick = end - 1; !arrives && tick >= max_int(earliest, 0); tick--) {
        steps.count = 0;
        arrives = walk(arena, target, *state, tick, &steps);
    }

    FOR_EACH (const Run, run, &steps)
        script_add(arena, script, *run);
    return arrives;
}

bool last_steps_add(Arena *arena, const TargetTile *target, const Script *script,
                    Script *finished) {
    *finished = (Script){0};
    Replay replay = replay_start(arena, target->marked, script);
    bool arrives = false;
    while (!arrives && replay_tick(&replay)) {
        script_add(arena, finished, (Run){.ticks = 1, .buttons = replay.state.held});
        arrives = is_there(target, &replay.state);
    }
    if (!arrives && !walk_or_jump(arena, target, &replay.state, finished)) return false;

    Replay real = replay_start(arena, target->real, finished);
    replay_finish(&real);
    return real.tick == script_ticks(finished);
}
