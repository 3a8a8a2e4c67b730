// Generated districts, and ways to break them.
#pragma once

#include "rules/district.h"

Grid *district_of(uint64_t seed);
// A copy with this many columns of air put in before a column.
Grid *with_columns(const Grid *grid, int column, int count);
// A copy in which one gap that does not rise, picked by the seed, is 18 wide.
Grid *with_wide_gap(const Grid *grid, uint64_t seed);
