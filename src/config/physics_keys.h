// The `physics` key of the settings.
#pragma once

#include "config/values.h"
#include "engine/physics.h"

bool is_physics_key(Slice key);
// Merges the mapping over `physics`.
void read_physics(Reader *reader, const Yaml *node, Physics *physics);
