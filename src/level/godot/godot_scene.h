// Godot 4's text scenes, as a format of maps.
#pragma once

#include "level/map/map_files.h"

extern const MapFormat GODOT_SCENE_FORMAT;
