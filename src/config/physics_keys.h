// The `physics` key of the settings.
#pragma once

#include "config/reader.h"
#include "engine/physics.h"

bool physics_keys_include(Slice key);
// Merges the mapping over `physics`.
void physics_keys_read(Reader *reader, const Yaml *node, Physics *physics);
