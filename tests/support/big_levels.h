// Large levels for the skyline preset that can be won, and in which a player can also get stuck.
#pragma once

#include "engine/grid.h"

// A flat run of gaps, steps, spikes and ledges, 15 rows high, with three wells too deep to leave.
Grid *big_street(uint64_t seed, int width);
// A maze of rooms of 16 by 16 tiles, of which three have such a well.
Grid *big_room_maze(uint64_t seed, int size);
// A short way to the goal, and a hole in it that leads down into a cave with no way back.
Grid *big_trap_cave(uint64_t seed, int size);
