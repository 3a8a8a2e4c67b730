// A play that touches every pickup in one life.
#pragma once

#include "search/play_tree.h"

typedef struct {
    int32_t *urgency; // by place; a pickup that a tour left behind comes earlier in the next
    int32_t missed;   // one that the best tour so far did not get, or NONE
    int32_t fewest_left;
} Tour;

// Tries tours for about this many steps. A zeroed Tour is ready, and can be resumed.
bool tour_find(Search *search, Tour *tour, int64_t steps, Script *script);
