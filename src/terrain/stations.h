// A station is a place from which a play can go on: a surface that the player stands on, a ladder
// that they hold, a spring that has just thrown them, or an exit that they have just come out of.
#pragma once

#include "terrain/terrain.h"

// The fixture in a cell's tile, or NONE.
int32_t stations_fixture_at(const Terrain *terrain, Cell cell);
// The station of a living player, or NONE.
int32_t stations_find(const Terrain *terrain, const State *state);
// The same where it is a fixture.
int32_t stations_find_fixture(const Terrain *terrain, const State *state);
// Where a hop to a place leaves the player: beyond a portal, and else at the place itself.
int32_t stations_beyond(const Terrain *terrain, int32_t place);
// The locks that a key marker opens; none for any other place.
Keys stations_keys_at(const Terrain *terrain, int32_t place);
