// The surfaces of a level, from its route outward.
#pragma once

#include "analysis/route.h"

// Nearest first, by steps through open cells. Those that are sealed off are left out.
Indexes surface_order_outward(Arena *arena, const Terrain *terrain, const Route *route);
