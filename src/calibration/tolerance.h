// What it takes for one guess to follow the recordings as well as another.
#pragma once

#include "calibration/tracking.h"

typedef struct {
    Size error; // the most that a free play may be out, along each axis
    // Where no free play follows the recordings, the most that a tethered one may cost; else 0.
    double cost;
    double own_cost; // of the guess that it was made for, which a refit may hope to come down to
} Tolerance;

// For a guess whose free play holds, and for one that needs the tracker's tether.
Tolerance tolerance_of_free_play(Tracker *tracker, const Guess *guess);
Tolerance tolerance_of_tethered_play(Tracker *tracker, const Guess *guess);
// A little more, for a guess that need only be possible, and not as good.
Tolerance tolerance_widened(Tolerance tolerance);
// Whether a guess is within the tolerance, as it is or once `keys` of it have been refitted.
bool tolerance_admits(Tracker *tracker, Tolerance tolerance, Guess *guess, KeySet keys);
