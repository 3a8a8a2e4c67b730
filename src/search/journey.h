// What a plan is for: where it goes, and what it would rather not do on the way.
#pragma once

#include "base/table.h"
#include "base/vec.h"

// For Effort.tries: enough for a hop in open air; and for most that are hemmed in.
enum { FEW_TRIES = 6, MANY_TRIES = 64 };

typedef struct {
    int32_t tries; // of each hop with each number of dashes
    int64_t max_steps;
} Effort;

// Somewhere to pass: a station, and on a surface a column of it.
typedef struct {
    int32_t place; // NONE for the end of the search's quest
    int32_t column;
    int32_t heading; // in which the column must be come to: -1 or 1; or 0 for either
} Waypoint;

// Only for a plan that is to be short, and need not be easy.
typedef struct {
    const int32_t *distances; // by place: about how far the goal still is
    int32_t longest;          // in cells
} Haste;

// Everything but `to` and `effort` may be left zero.
typedef struct {
    Waypoint to;
    Effort effort;
    int32_t heading;      // it would rather not turn back from this on its first surface
    const Table *avoided; // hops, by pair_key(from, to); with NONE for `from`, every hop to there
    const Haste *haste;
    Indexes *passed; // is given the places on the way, in the search's arena
} Journey;
