// Finds the grids in files of data. Their text must be valid UTF-8.
#pragma once

#include "author/init/sighting.h"

// All the rows of a text file are one sighting, however many levels they make.
SightedGrids data_grids_in_text(Arena *arena, const Source *source);
// Each value of YAML or JSON that may be a level, at any depth.
SightedGrids data_grids_in_values(Arena *arena, const Source *source);
