// What the grid suggests about how far a player is from winning. It only steers the search: the
// game may have ways that the grid lacks.
#pragma once

#include "game/protocol.h"

// An item is a key, or a pickup where those are the goal or so few that they may be keys. A haul
// has a bit for each that seems to have been taken.
typedef uint64_t Haul;

typedef enum { TOWARD_WIN, TOWARD_ITEM } Toward;

typedef struct Guide Guide;

// `grid` is in tiles.
Guide *guide_new(Arena *arena, const Grid *grid);
// Roughly in tiles of running. 0 everywhere if the grid shows no goal, and infinite if no item is
// left.
double guide_distance(const Guide *guide, const Sighting *seen, Haul haul, Toward toward);
// The side on which the way leads on: -1, 1, or 0 if neither is better.
int32_t guide_heading(const Guide *guide, const Sighting *seen, Haul haul, Toward toward);
// What has been taken after a move from one sighting to the next.
Haul guide_haul_after(const Guide *guide, const Sighting *from, const Sighting *to, Haul haul);
