// For a level that was not won: how far the player gets, and the attempt that comes closest to
// going on.
#pragma once

#include "analysis/verdict.h"

typedef struct {
    Route route;          // to the last place reached
    Script attempt;       // from the spawn; empty if there is nothing to try
    int32_t attempt_tick; // at which it leaves the route
} ClosestAttempt;

ClosestAttempt closest_attempt_find(const Judgement *judgement);
