// What a script's text tells without being run: its class, its exported defaults, and the nodes
// that it plainly moves, removes or reshapes.
#pragma once

#include "level/godot/godot_tree.h"

typedef struct {
    Slice path;       // from the script's node
    bool is_variable; // `path` is instead the name of a variable, which may be an exported node
} ScriptTarget;

typedef struct {
    const char *class_name; // may be NULL
    Properties defaults;
    VEC(ScriptTarget) targets;
    bool is_opaque; // some of it could not be read: it is missing, is not GDScript, or has a base
    bool foreign;
} GodotScript;

// Each script is read once.
typedef struct {
    Project *project;
    Table by_heading;
    VEC(const GodotScript *) read;
} GodotScripts;

// The script of a node, or NULL if it has none.
const GodotScript *godot_script_of(GodotScripts *scripts, const Node *node);
