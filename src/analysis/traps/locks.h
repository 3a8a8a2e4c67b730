// What the shape of a level says about its keys and doors, with no regard to gravity.
#pragma once

#include "terrain/terrain.h"

// By place: keys that every player who gets there holds. It may miss some.
Keys *locks_needed(Arena *arena, const Terrain *terrain);
// The first key marker that opens one of these locks, or NONE.
int32_t locks_first_key(const Terrain *terrain, Keys locks);
// Whether every way from the spawn to a key of these locks goes through one of their doors.
bool locks_hide_their_keys(const Terrain *terrain, Keys locks);
