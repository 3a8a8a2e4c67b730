// Traps: places that a play gets to, and from which the bound shows no way to the goal.
#pragma once

#include "analysis/verdict.h"

typedef struct {
    Indexes surfaces;   // all that it takes in
    int32_t checkpoint; // a marker in it from which the goal cannot be reached, or NONE
    int32_t soft_lock;  // its lowest surface where, with no SP, the player cannot even die; or NONE
    int32_t dead_end;   // its lowest surface where even full SP does not lead to the goal; or NONE
    bool hopeless;      // `soft_lock` holds even with full SP
} Trap;

typedef VEC(Trap) Traps;

// For a completable level.
Traps traps_find(const Judgement *judgement);
