// Improves the real numbers of a guess together, from near a good fit.
#pragma once

#include "calibration/tracking.h"

// The keys that move either of these coordinates.
KeySet least_squares_keys(Along along);
// Changes those of `keys` that the guess has, in up to so many rounds. Returns its cost afterward.
double least_squares_refine(Tracker *tracker, Guess *guess, KeySet keys, int32_t rounds);
