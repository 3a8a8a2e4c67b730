// What the grid suggests about how far a player is from winning. It only steers the search: the
// game may have ways that the grid lacks.
#pragma once

#include "game/protocol.h"

// Where the goal is to take every pickup, a bit for each that seems to have been.
typedef uint64_t Haul;

typedef struct Guide Guide;

// `grid` is in tiles.
Guide *guide_new(Arena *arena, const Grid *grid);
// Roughly in tiles of running. 0 everywhere if the grid shows no goal.
double guide_distance(const Guide *guide, const Sighting *seen, Haul haul);
// The side on which the way leads on: -1, 1, or 0 if neither is better.
int32_t guide_heading(const Guide *guide, const Sighting *seen, Haul haul);
// What has been taken after a move from one sighting to the next.
Haul guide_haul_after(const Guide *guide, const Sighting *from, const Sighting *to, Haul haul);
// The tile of the grid that is nearest to the player's feet, and above the floor.
Cell guide_tile(const Grid *grid, const Sighting *seen);
