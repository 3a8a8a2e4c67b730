#include "engine/replay.h"

Replay replay_start(Arena *arena, const World *world, const Script *script) {
    const Grid *grid = world->grid;
    return (Replay){
        .arena = arena,
        .world = world,
        .script = script,
        .state = state_at(world, grid->spawn),
        .pickups_left = grid->collect_all ? grid_find(arena, grid, TILE_PICKUP).count : 0,
    };
}

static void collect(Replay *replay) {
    const Grid *grid = replay->world->grid;
    const Box box = world_box(replay->world, replay->state.x, replay->state.y);
    for (Cell cell = {0, box.top}; cell.row <= box.bottom; cell.row++)
        for (cell.column = box.left; cell.column <= box.right; cell.column++) {
            if (!(grid_at(grid, cell) & TILE_PICKUP)) continue;
            int32_t *when =
                table_slot(replay->arena, &replay->collected, (uint64_t)grid_index(grid, cell));
            if (*when != NONE) continue;
            *when = replay->tick;
            if (--replay->pickups_left == 0) replay->state.status = STATUS_GOAL;
        }
}

bool replay_tick(Replay *replay) {
    State *state = &replay->state;
    const Script *script = replay->script;
    if (state->status != STATUS_ALIVE || script->count == 0) return false;
    if (replay->ticks_into_run == script->items[replay->run].ticks) {
        if (replay->run + 1 == script->count) return false;
        replay->run++;
        replay->ticks_into_run = 0;
    }
    step_advance(replay->world, state, script->items[replay->run].buttons);
    replay->ticks_into_run++;
    replay->tick++;
    if (replay->pickups_left > 0 && (state->touching & TILE_PICKUP) &&
        state->status == STATUS_ALIVE && !state->wedged)
        collect(replay);
    return true;
}

Status replay_finish(Replay *replay) {
    while (replay_tick(replay)) {
    }
    return replay->state.status;
}
