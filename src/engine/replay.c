#include "engine/replay.h"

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

Status replay_finish(Replay *replay) {
    while (replay_tick(replay)) {
    }
    return replay->state.status;
}
