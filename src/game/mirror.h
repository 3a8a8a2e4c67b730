// The built-in engine, seen as a game is, so that the two can be compared.
#pragma once

#include "game/take.h"

Sighting mirror_sighting(const World *world, const State *state);
// The engine's play of a script, with a beat for each tick.
Take mirror_take(Arena *arena, const World *world, const Script *script);

// Where the engine first does otherwise than the game, with the same inputs.
typedef struct {
    int32_t tick; // NONE if it never does
    Sighting game, engine;
} Parting;

Parting mirror_parting(Arena *arena, const World *world, const Take *take);
