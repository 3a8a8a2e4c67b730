// Typed reading of saved values. Godot leaves out what is at its default, so each takes one. A
// value of the wrong type adds a problem, and gives the default.
#pragma once

#include "level/godot/godot_project.h"

bool godot_value_flag(Project *project, Saved saved, bool unset);
double godot_value_number(Project *project, Saved saved, double unset);
// A set of physics layers. Unset, it is the first alone.
uint32_t godot_value_layers(Project *project, Saved saved);
Point godot_value_vector(Project *project, Saved saved, Point unset);
Points godot_value_points(Project *project, Saved saved);
// Adds a value that a selector can match: a word or a string, or each one in a list.
void godot_value_add_property(Project *project, Properties *properties, Slice name,
                              const Value *value);
