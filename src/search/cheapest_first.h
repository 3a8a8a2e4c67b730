// Finds the easiest play: the cheapest by labels.c, then the one with the shortest walk.
// It is Dijkstra's algorithm over stations, keys and SP, where a hop is played only
// when it is the cheapest thing left. So on an easy level it plays little but the route.
#pragma once

#include "search/journey.h"
#include "search/search.h"

typedef struct {
    int32_t node; // NONE if nothing was found
    bool doubts;  // some hop that the envelope allows was not landed
} Plan;

Plan cheapest_first_plan(Search *search, const Journey *journey);
// To the end of the search's quest.
Plan cheapest_first_finish(Search *search, Effort effort);
Plan cheapest_first_reach(Search *search, int32_t surface, Effort effort);
