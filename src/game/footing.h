// What the grid shows of the floor around a player in a game.
#pragma once

#include "game/protocol.h"

// The tile of the grid that is nearest to the player's feet, and above the floor.
Cell footing_tile(const Grid *grid, const Sighting *seen);
// Whether the feet are on top of a floor tile, or nearly so to one side.
bool footing_is_firm(const Grid *grid, const Sighting *seen);
// How far a player who stands can walk to one side before a drop, a hazard or a wall, up to `most`.
double footing_room(const Grid *grid, const Sighting *seen, int32_t side, int32_t most);
// Whether a fall straight down would end on a floor.
bool footing_lies_below(const Grid *grid, const Sighting *seen);
