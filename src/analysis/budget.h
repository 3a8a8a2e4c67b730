// How hard the oracle works. Budgets count engine steps and ticks of the bound, never seconds, so
// a level gets the same answer on every machine. They grow with the level, up to a ceiling.
#pragma once

#include "bound/bound.h"

// The search and the bound take turns, each time with more steps and finer cells.
enum { STAGES = BOUND_PRECISIONS };

int64_t budget_steps(const Terrain *terrain, int32_t stage);
// For a play that takes every pickup.
int64_t budget_tour(const Terrain *terrain, int32_t stage);
BoundOptions budget_bound(const Terrain *terrain, int32_t stage);

// All the searches and bounds of a level also draw on one tank of fuel, so that the largest ends in
// seconds. None may take over half of what is left. It is filled for the verdict, and again for the
// rules.
void budget_fill(const Terrain *terrain);
void budget_spend(const Terrain *terrain, int64_t work); // in steps or ticks
// Whether the tank is what limits the search at this stage.
bool budget_is_short(const Terrain *terrain, int32_t stage);
