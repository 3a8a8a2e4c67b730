// What may happen to each node while the game runs, so that it is not as the scene has it.
#pragma once

#include "level/godot/godot_script.h"

typedef struct {
    const char *cause; // such as "is moved by an animation"; NULL if nothing changes it
    bool anywhere;     // nothing is known of where it goes
    Rectangle sway;    // otherwise, how far it may be shifted; this holds (0, 0)
} Change;

// For each node, its own change, with a sway in its parent's space.
Change *godot_changes_find(Tree *tree, GodotScripts *scripts);
