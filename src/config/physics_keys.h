// The `physics` key of the settings.
#pragma once

#include "config/jump_shape.h"
#include "config/reader.h"

// What each Edge is called.
extern const char *const PHYSICS_KEYS_EDGES[];

bool physics_keys_include(Slice key);
// Merges the mapping over `physics` and `jump`. The jump is still to be solved afterward.
void physics_keys_read(Reader *reader, const Yaml *node, Physics *physics, JumpShape *jump);
