// Levels whose layers are CSV files of tile numbers.
#pragma once

#include "level/map/map_files.h"

extern const MapFormat CSV_FORMAT;
