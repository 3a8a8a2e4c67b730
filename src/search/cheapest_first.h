// Finds the easiest play: fewest dashes, then the least sum of squared hop lengths, then the
// shortest walk. It is Dijkstra's algorithm over stations, keys and SP, where a hop is played only
// when it is the cheapest thing left. So on an easy level it plays little but the route.
#pragma once

#include "search/search.h"

// For Effort.tries: enough for a hop in open air; and for most that are hemmed in.
enum { FEW_TRIES = 6, MANY_TRIES = 64 };

typedef struct {
    int32_t tries; // of each hop with each number of dashes
    int64_t max_steps;
} Effort;

typedef struct {
    int32_t node; // NONE if nothing was found
    bool doubts;  // some hop that the envelope allows was not landed
} Plan;

// To the end of the search's quest.
Plan cheapest_first_finish(Search *search, Effort effort);
Plan cheapest_first_reach(Search *search, int32_t surface, Effort effort);
