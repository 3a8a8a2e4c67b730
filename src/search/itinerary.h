// A play from the spawn to the goal, or of a section between them, by way of waypoints in their
// order.
#pragma once

#include "search/journey.h"
#include "search/search.h"

typedef VEC(Waypoint) Waypoints;

// When a play is at a waypoint.
typedef struct {
    int32_t tick, column;
} Stop;

typedef VEC(Stop) Stops;

typedef struct {
    const State *start; // NULL for the spawn
    Script script;
    Stops stops;  // one for each waypoint that it got to
    bool arrived; // at its end
} Trip;

typedef struct {
    const State *start;  // on a surface; NULL for the spawn
    const Waypoint *end; // NULL for the goal
    Waypoints waypoints;
    Table avoided;   // as in a Journey
    Effort effort;   // for each part between two waypoints
    bool may_return; // to the places already passed
    bool any_way;    // will do for a part where the easiest is not found
} Itinerary;

// Each part is the easiest that keeps off the places already passed. The search is restarted for
// each, and the result lives in `arena`.
Trip itinerary_play(Arena *arena, Search *search, const Itinerary *itinerary);
