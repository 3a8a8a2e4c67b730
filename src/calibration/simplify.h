// Makes a fit plain: the fewest keys and the roundest numbers that follow the recordings as well.
#pragma once

#include "calibration/fit.h"

// The error up to which another guess follows the recordings as well as one with this error does.
double simplify_tolerance(const Evidence *evidence, double error);
// Whether a guess is within the tolerance, as it is or once `keys` of it have been refitted.
bool simplify_settles(Tracker *tracker, Guess *guess, KeySet keys, double tolerance);
// The fit must hold. Returns the tolerance that it was kept within.
double simplify_fit(Tracker *tracker, Guess *guess);
