// The outlines of a CollisionShape2D or a CollisionPolygon2D.
#pragma once

#include "level/godot/godot_tree.h"

// In the node's own space. None if the scene gives it no shape, or one that has no outline.
Outlines godot_shapes_of(Project *project, const Node *node);
