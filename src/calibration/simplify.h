// Makes a fit plain: the fewest keys and the roundest numbers that follow the recordings as well.
#pragma once

#include "calibration/tolerance.h"

// The guess must be within the tolerance, and stays so.
void simplify_fit(Tracker *tracker, Tolerance tolerance, Guess *guess);
