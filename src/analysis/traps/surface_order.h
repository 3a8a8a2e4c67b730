// The surfaces of a level, from some of its places outward.
#pragma once

#include "terrain/terrain.h"

// Nearest first, by steps through open cells; then those that only portals lead to. The ones that
// nothing leads to are left out.
Indexes surface_order_outward(Arena *arena, const Terrain *terrain, const Indexes *starts);
