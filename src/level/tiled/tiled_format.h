// The maps and worlds of the Tiled editor, as XML or JSON.
#pragma once

#include "level/map/map_files.h"

extern const MapFormat TILED_FORMAT;
