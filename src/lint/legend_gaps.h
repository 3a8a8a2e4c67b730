// Tells a legend that was not filled in from slips in single levels.
#pragma once

#include "lint/report.h"

// Replaces the `unknown-tile` findings of the levels that share an unknown tile by one summary.
void legend_gaps_sum_up(Arena *arena, Report *report);
