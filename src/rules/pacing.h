// Where rests and encounters fall along the route, and which encounters the pacing accepts.
#pragma once

#include "rules/check.h"

typedef enum {
    PACE_ACCEPTED,
    PACE_OUT_OF_BOUNDS,
    PACE_ON_REST,
    PACE_TOO_SOON,
    PACE_DUPLICATE
} Pace;

typedef struct {
    int32_t position;
    int32_t order; // in the file
    bool drawn;    // at `cell`; else listed at `range`
    Cell cell;
    Range range;
    Pace pace;
    int32_t after; // the position of the last rest or accepted encounter before it
    bool after_rest;
    // For one that is too soon or on a rest: the next place in its stretch where it would be
    // accepted, with all the others moved likewise. Its position is NONE if there is no room.
    RouteCell better;
} Encounter;

struct Pacing {
    Indexes rests;             // ascending
    VEC(Encounter) encounters; // by position
    Cells off_route;           // the first tile of each encounter that has no position
};

// Worked out on first use. The level must have a route.
const Pacing *pacing_of(Check *check);
// The same, but empty and at no cost for a level with no encounters.
const Pacing *pacing_if_needed(Check *check);
