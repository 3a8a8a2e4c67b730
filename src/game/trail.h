// Where the engine's route runs along floors, so that a player in the game can take it up again.
#pragma once

#include "game/archive.h"

typedef struct {
    int32_t tick; // after which the player is here
    double x, y, stride;
    Haul haul;
} Footprint;

typedef VEC(Footprint) Trail;

// `by_tick` has a beat for each tick.
Trail trail_of(Arena *arena, const Guide *guide, const Take *by_tick);
// The latest tick from which the route could be followed without leaving an item behind, or NONE.
int32_t trail_meeting_tick(const Trail *trail, const Moment *moment);
