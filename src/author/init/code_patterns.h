// Writes the patterns under `source.embedded` for grids that were seen.
#pragma once

#include "author/init/sighting.h"

typedef struct {
    const char *level;
    const char *row; // NULL if each line is a row
} Patterns;

typedef VEC(Patterns) PatternList;

// Patterns that may match just these grids, the plainest first. There must be at least one grid,
// and all must have the same form and quotes.
PatternList code_patterns_propose(Arena *arena, const char *path, const SightedGrids *sightings);
