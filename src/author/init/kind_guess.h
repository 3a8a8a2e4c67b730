// The kind of tile that a name in a map suggests. It is only ever a suggestion.
#pragma once

#include "engine/grid.h"

// TILE_EMPTY if the name suggests none.
Tiles kind_guess_of(const char *name);
// Whether the name suggests something that is not stood on.
bool kind_guess_is_no_floor(const char *name);
