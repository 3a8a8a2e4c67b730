// How hard an analysis works. Budgets count engine steps and ticks of the bound, never seconds, so
// a level gets the same answer on every machine. They grow with the level, up to a ceiling.
//
// Each analysis has a budget of its own, so what it finds does not depend on which others ran.
#pragma once

#include "bound/bound.h"

// The search and the bound take turns, each time with more steps and finer cells.
enum { STAGES = ORIGIN_PRECISIONS };

// All the searches and bounds of one analysis count against one total, so that the largest level
// ends in seconds. None may take over half of what is left.
typedef struct {
    double scale;    // 1 for a level of a screen or two at 60 ticks a second
    double slowness; // the part of that which comes from the physics
    const Grid *grid;
    int64_t spent; // the meter to give to each search
} Budget;

Budget budget_for(const Terrain *terrain);
// For one turn of a search.
int64_t budget_steps(const Budget *budget, int32_t stage);
// For a play that takes every pickup.
int64_t budget_tour(const Budget *budget, int32_t stage);
// For one bound, which counts against the budget.
BoundOptions budget_bound(Budget *budget, int32_t stage);
// Whether the level is of a screen or two.
bool budget_is_small(const Budget *budget);
bool budget_is_spent(const Budget *budget);
// Whether the total is what limits the search at this stage.
bool budget_is_short(const Budget *budget, int32_t stage);
