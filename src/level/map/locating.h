// Finds what was painted into a tile of a map. The level's `layout` must be its Painting.
#pragma once

#include "level/level.h"

Range locating_range(const Level *level, Cell cell);
EditorPlace locating_place(const Level *level, Cell cell);
