// Large levels, for the benchmark and the tests of limits.
#pragma once

#include "engine/grid.h"

// Winding caverns, with the spawn near the top of the largest and the goal near its bottom.
Grid *cave_of(uint64_t seed, int size);
// One district this many times over, end to end.
Grid *long_district(int count);
