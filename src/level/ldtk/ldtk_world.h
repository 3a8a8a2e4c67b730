// Joins the rooms of one of LDtk's worlds.
#pragma once

#include "level/ldtk/ldtk_room.h"

// Gives a level for each depth that has rooms, from the lowest. `node` is an item of `worlds`, or
// the project itself. With `only_named`, it gives only the depth of the file that is being linted.
Maps ldtk_world_join(LdtkJson json, const JsonNode *node, LdtkRooms rooms, bool only_named);
