// Lays a route's hops out as a line of tiles, which gives each thing on it a position.
#pragma once

#include "analysis/route.h"

// Fills in the cells, positions, turns and length of a route that has its hops and stops. It starts
// in the cell `start`, and ends in `last_column`.
void route_cells_lay(Arena *arena, const Terrain *terrain, Route *route, Cell start,
                     int32_t last_column);
