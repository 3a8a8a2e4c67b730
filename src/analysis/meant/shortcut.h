// A way to the goal that is much shorter than the route.
#pragma once

#include "analysis/judgement.h"

typedef struct {
    bool found;
    bool gave_up; // the budget ran out first
    Route route;
} Shortcut;

// Looks for one that is under this share of the route's length, in a completable level.
Shortcut shortcut_find(Arena *arena, const Judgement *judgement, double share);
