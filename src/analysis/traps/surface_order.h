// The surfaces of a level, from some of its places outward.
#pragma once

#include "terrain/terrain.h"

// Nearest first, by steps through open cells. Those that are sealed off are left out.
Indexes surface_order_outward(Arena *arena, const Terrain *terrain, const Indexes *starts);
