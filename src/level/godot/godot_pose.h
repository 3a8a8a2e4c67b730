// Where each node is in the level, and what may change that.
#pragma once

#include "level/godot/godot_changes.h"

typedef struct {
    bool is_2d;          // it has a place, unlike a Timer or a Label
    bool is_stopped;     // its process mode takes it out of the physics
    Transform transform; // from its own space to the level's
    Change change;       // its own and its parents', with a sway in the level's space
    bool is_changed_itself;
} Pose;

// One for each node.
Pose *godot_pose_all(const Tree *tree, const Change *changes);
// Whether a transform leaves upright things upright and unmirrored.
bool godot_pose_is_upright(Transform transform);
// Whether a direction ends up within 45 degrees of down, as that of a one-way floor must.
bool godot_pose_faces_down(Transform transform, Point direction);
