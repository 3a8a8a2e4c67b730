// Makes a play that comes near a tile end at it, in the real level.
#pragma once

#include "engine/script.h"

typedef struct {
    const World *real;
    const World *marked; // the same, but a touch of the tile neither kills nor moves the player
    Box cells;           // of the tile
    bool is_floor;       // it is to be stood on, and not touched
} TargetTile;

// Gives `script` up to the tick at which it gets there; or else with a walk added, and perhaps a
// jump over a goal on the way. False if none of those gets there before the real play ends.
bool last_steps_add(Arena *arena, const TargetTile *target, const Script *script, Script *finished);
