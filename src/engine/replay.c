#include "engine/replay.h"

#include <math.h>

#include "engine/clear_way.h"

Replay replay_start(Arena *arena, const World *world, const Script *script) {
    return (Replay){.world = world, .script = script, .state = step_spawn(arena, world)};
}

bool replay_tick(Replay *replay) {
    const Script *script = replay->script;
    if (replay->state.status != STATUS_ALIVE || script->count == 0) return false;

    if (replay->ticks_into_run == script->items[replay->run].ticks) {
        if (replay->run + 1 == script->count) return false;
        replay->run++;
        replay->ticks_into_run = 0;
    }

    step_advance(replay->world, &replay->state, script->items[replay->run].buttons);
    replay->ticks_into_run++;
    replay->tick++;
    return true;
}

void replay_walk_on(Replay *replay, int32_t most) {
    if (replay->ticks_into_run == 0) return;
    const int32_t left = replay->script->items[replay->run].ticks - replay->ticks_into_run;
    const double far = replay->state.facing * (double)INFINITY;
    const int32_t ticks = clear_way_walk(replay->world, &replay->state, far, min_int(left, most));
    replay->ticks_into_run += ticks;
    replay->tick += ticks;
}

Status replay_finish(Replay *replay) {
    while (replay_tick(replay))
        replay_walk_on(replay, INT32_MAX);
    return replay->state.status;
}
