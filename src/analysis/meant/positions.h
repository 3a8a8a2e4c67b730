// Where things are along a route. A position counts the editor's tiles from the spawn, and the
// cells here are such tiles.
#pragma once

#include "analysis/route.h"

// Steps from the route at which a tile still has a position.
enum { FARTHEST_FROM_ROUTE = 3 };
// In a diamond of that radius.
enum { MOST_NEARBY = 2 * FARTHEST_FROM_ROUTE * (FARTHEST_FROM_ROUTE + 1) + 1 };

// The tiles that are so few steps from one, through tiles that are not solid. The nearest are
// first.
typedef struct {
    Cell cells[MOST_NEARBY];
    int32_t steps[MOST_NEARBY];
    int32_t count;
} Nearby;

typedef struct {
    const Terrain *terrain;
    Table by_cell;       // the earliest at which the route is there
    bool *on_route;      // by place
    int32_t place_count; // that are
    Box around;          // all its cells
} Positions;

Nearby positions_nearby(const Terrain *terrain, Cell start);
Positions positions_of(Arena *arena, const Terrain *terrain, const Route *route);
// NONE for a cell that is not on the route.
int32_t positions_at(const Positions *positions, Cell cell);
// That of the nearest cell of the route, or NONE if it is too far. Of several as near, the
// earliest.
int32_t positions_near(const Positions *positions, Cell cell);
// The route passes a checkpoint that it goes through, or that is near it on one of its surfaces.
// NONE for any other place.
int32_t positions_of_checkpoint(const Positions *positions, int32_t marker);
