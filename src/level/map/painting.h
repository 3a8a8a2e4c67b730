// Paints a map into a level's grids, by the selectors of its legend.
#pragma once

#include "level/level.h"
#include "level/map/tiling.h"

// A painted level's `layout`.
typedef struct {
    Picks picks;
    Tiling tiling;
} Painting;

// Fills in the level's `grid`, `cut_grid`, `layout`, `term_uses`, `warnings` and `assumptions`, or
// adds to its `problems`. NULL if it has no grid.
const Painting *painting_make(Arena *arena, const Map *map, Level *level);
