// How a level plays, in a few numbers that outlive its search.
#pragma once

#include "lint/chart.h"

// A window, in a form that needs no physics to be read.
typedef struct {
    int32_t ticks; // 0: there is no press to time
    int32_t milliseconds;
    bool widest; // it may be wider still
} Leeway;

typedef struct {
    // In tiles from the spawn, so that they stay the same when rows are added above.
    Cell takeoff, landing;
    int32_t dashes;
    Leeway window;
} ProfileHop;

// All zero unless the level is completable.
typedef struct {
    bool measured;
    double seconds; // that the winning inputs take
    VEC(ProfileHop) hops;
    int32_t dashes;
    Leeway window;         // the narrowest
    int32_t narrowest_hop; // the first with that window, from 1; 0 if no hop has a press to time
    int32_t stretch;       // the most tiles along the route without a rest
    int32_t encounters;    // on the route
} Profile;

// The result holds nothing of the chart's memory.
Profile profile_of(Arena *arena, const Chart *chart);
Leeway profile_leeway(const Physics *physics, HopWindow window);
// "50 ms", "500+ ms" or "any timing".
const char *profile_leeway_text(Arena *arena, Leeway leeway);
