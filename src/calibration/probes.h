// Inputs for a game to play, so that the recordings determine its physics.
#pragma once

#include "base/random.h"
#include "engine/script.h"

typedef VEC(Script) Scripts;

// For a game of which nothing is known yet. It has only these buttons.
Scripts probes_opening(Arena *arena, double tick_rate, Buttons buttons);
// Holds some of these buttons, for part of a second.
Run probes_random_run(Random *random, double tick_rate, Buttons buttons);
// At least one.
int32_t probes_ticks(double seconds, double tick_rate);
// Whether a player whose feet are here, in cells, may meet what the engine does not play.
bool probes_near_unmodelled(const Grid *grid, double column, double row);
