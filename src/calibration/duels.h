// Inputs that settle the keys which a calibration has left open.
#pragma once

#include "calibration/calibration.h"
#include "calibration/probes.h"

// Plays in which the calibration's guess and its rivals part. There are none for a key that the
// level cannot show.
Scripts duels_find(Arena *arena, const Calibration *calibration, Buttons buttons, uint64_t seed);
