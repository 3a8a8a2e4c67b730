// The cells of a window on the grid that a flight from one place could pass through. It is a guess
// that orders the search's tries, and proves nothing.
#pragma once

#include "terrain/terrain.h"

typedef struct {
    const Grid *grid;
    Box window;
    Tiles obstacles;
    Tiles floors; // that are obstacles from above
    bool *open;   // by cell of the window
} Sight;

Sight sight_from(Arena *arena, const World *world, Box window, const Place *source);
bool sight_meets(const Sight *sight, const Place *target);
