// Inputs for a game to play, so that the recordings determine its physics.
#pragma once

#include "calibration/calibration.h"
#include "engine/script.h"

typedef VEC(Script) Scripts;

// For a game of which nothing is known yet. It has only these buttons.
Scripts probes_opening(Arena *arena, double tick_rate, Buttons buttons);
// Plays in which the calibration's guess and its rivals part. There are none for a key that the
// level cannot show.
Scripts probes_deciding(Arena *arena, const Calibration *calibration, Buttons buttons,
                        uint64_t seed);
// Whether a player whose feet are here, in cells, may meet what the engine does not play.
bool probes_near_unmodelled(const Grid *grid, double column, double row);
