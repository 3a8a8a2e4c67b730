// A scene's tree on its way to being a map: what its layers and its objects both need.
#pragma once

#include "level/godot/godot_pose.h"

typedef struct {
    Project *project;
    const Tree *tree;
    GodotScripts *scripts;
    const Pose *poses; // for each node
    MapLayer **layers; // for each node, once something lies in it
    int32_t *wholes;   // for each node, 1 + the index of the object that it is or lies in; or 0
    Map *map;
} GodotLevel;

// The layer that a node is to what lies in it.
MapLayer *godot_level_layer(GodotLevel *level, const Node *node);
// An object for a node, with no outlines.
MapObject godot_level_object(GodotLevel *level, const Node *node);
// False, with a problem, if the map has too many.
bool godot_level_add_object(GodotLevel *level, MapObject object);
// Adds to the map's `unplaced`, with a reach around `outlines` if the change has bounds. Returns
// the number by which outlines name it.
int32_t godot_level_add_unplaced(GodotLevel *level, Unplaced unplaced, Change change,
                                 const Outlines *outlines);
