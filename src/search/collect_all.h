// Finds a tour: a play that takes every pickup in one life.
#pragma once

#include "search/search.h"

// What the tours so far have taught. A zeroed Tours is ready to use.
typedef struct {
    int32_t *urgency; // by place; a pickup that a tour left behind comes earlier in the next
    int32_t missed;   // one that the best tour so far did not get, or NONE
    int32_t fewest_left;
} Tours;

// Tries tours for about this many steps. It can be resumed.
bool collect_all_find(Search *search, Tours *tours, int64_t steps, Script *script);
