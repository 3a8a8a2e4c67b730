// The nodes of a scene that are objects: bodies, areas, instances, markers and the like.
#pragma once

#include "level/godot/godot_level.h"

// Also fills in the level's `wholes`.
void godot_objects_add(GodotLevel *level);
