// What a designer puts where the player is meant to pass: checkpoints and drawn encounters.
#pragma once

#include "analysis/meant/positions.h"

typedef struct {
    Cells tiles;
    int32_t checkpoint; // a marker; NONE for an encounter
    Waypoint waypoint;  // its place is NONE if no station is near
} Landmark;

typedef VEC(Landmark) Landmarks;

// `tiles` is the level in the editor's tiles.
Landmarks landmarks_find(Arena *arena, const Terrain *terrain, const Grid *tiles);
bool landmarks_is_passed(const Landmark *landmark, const Positions *positions);
// The station nearest to a tile, which may be a floor. Its place is NONE if none is near.
Waypoint landmarks_waypoint_at(const Terrain *terrain, Cell tile);
