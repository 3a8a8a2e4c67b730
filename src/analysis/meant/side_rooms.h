// Which tiles lie in a side room: a part of the level that opens onto the route in one place only,
// so that whoever goes in must turn back. It goes by walls alone, and only saves a search the
// trouble.
#pragma once

#include "analysis/route.h"

typedef struct SideRooms SideRooms;

// `tiles` is the level in the editor's tiles, and must have no portals.
SideRooms *side_rooms_new(Arena *arena, const Grid *tiles, const Route *route);
bool side_rooms_hold(SideRooms *rooms, Cell tile);
