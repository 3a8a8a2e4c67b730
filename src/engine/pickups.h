// The pickups that a play has yet to take, where the goal is to take them all.
//
// A set never changes, so that a State can be copied and played on in two ways. Taking a pickup
// gives another set, which shares the rest. All the sets of one start live in its arena.
#pragma once

#include "engine/grid.h"

typedef struct Pickups Pickups;

// Every pickup of the grid.
const Pickups *pickups_all(Arena *arena, const Grid *grid);
// The set without the pickup in a cell, given by grid_tile_key(). The same set if that is taken
// already.
const Pickups *pickups_take(const Pickups *left, int32_t cell);
bool pickups_hold(const Pickups *left, int32_t cell);
int32_t pickups_count(const Pickups *left);
