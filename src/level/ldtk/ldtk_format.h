// LDtk projects, and the `.ldtkl` files that hold their rooms.
#pragma once

#include "level/map/map_files.h"

extern const MapFormat LDTK_FORMAT;
