// A `.world` file: maps, and where each lies.
#pragma once

#include "level/tiled/tiled_file.h"

// One map for each that it names; or, with `source.world`, one of them all.
Maps tiled_world_read(const TiledFile *file);
