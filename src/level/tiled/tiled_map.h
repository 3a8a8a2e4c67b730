// What a map's layers hold, in the terms that all editors share.
#pragma once

#include "level/tiled/tiled_file.h"

// Any fault is among the files' problems.
Map tiled_map_read(TiledFile *file);
