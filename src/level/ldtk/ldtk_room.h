// What LDtk calls a level. Here it is a room, since a level may be a whole world of them.
#pragma once

#include "level/ldtk/ldtk_definitions.h"

typedef struct {
    Map map;        // with the problems that are this room's alone
    Point position; // in its world; of no meaning in a linear layout
    int32_t depth;
    bool is_named_file; // it is the `.ldtkl` file that is being linted
} LdtkRoom;

typedef VEC(LdtkRoom) LdtkRooms;

// Reads an item of a project's `levels`, or the whole of a `.ldtkl` file.
LdtkRoom ldtk_room_read(LdtkJson json, const JsonNode *node, const LdtkDefinitions *definitions);
