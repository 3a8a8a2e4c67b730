// Finds the tile that a place in a map's text stands for. The level's `layout` must be its
// Painting.
#pragma once

#include "level/level.h"

// False unless the offset is at a cell's own number, or at one object that is picked.
bool pointing_cell_at(const Level *level, size_t offset, Cell *cell);
