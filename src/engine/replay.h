// Plays a script from the spawn, a tick at a time, in one life.
#pragma once

#include "engine/script.h"

typedef struct {
    const World *world;
    const Script *script;
    int32_t run, ticks_into_run;
    int32_t tick; // how many have been played
    State state;
} Replay;

Replay replay_start(Arena *arena, const World *world, const Script *script);
// Plays one tick. False, with nothing played, after death, the goal or the script's end.
bool replay_tick(Replay *replay);
// Plays on for as long as the player only walks on a bare floor, but no more than `most` ticks.
void replay_walk_on(Replay *replay, int32_t most);
// Plays to the end.
Status replay_finish(Replay *replay);
