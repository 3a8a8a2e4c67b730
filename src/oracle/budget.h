// How hard the oracle works. Budgets count engine steps and ticks of the bound, never seconds, so
// a level gets the same answer on every machine. They grow with the level, up to a ceiling.
#pragma once

#include "oracle/bound.h"

// The search and the bound take turns, each time with more steps and finer cells.
enum { STAGES = BOUND_PRECISIONS };

int64_t budget_steps(const Terrain *terrain, int32_t stage);
BoundOptions budget_bound(const Terrain *terrain, int32_t stage);
