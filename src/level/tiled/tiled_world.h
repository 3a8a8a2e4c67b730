// A `.world` file: maps, and where each lies.
#pragma once

#include "level/tiled/tiled_file.h"

// One map for each that it names; or, with `source.world`, one of them all.
Maps tiled_world_read(const TiledFile *file);
// The first world that holds a map, of those beside it and in the folders above it, as far as the
// top of the project. NULL if there is none. Both paths are absolute.
const char *tiled_world_around(Arena *arena, const char *map_path);
