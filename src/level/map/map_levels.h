// The one reader for the maps of every editor. An entry's `layout` is its Map.
#pragma once

#include "level/level_reader.h"

extern const LevelReader MAP_LEVELS_READER;
