// Puts the markers that the settings place into a level, and readies those of a cut grid for play.
#pragma once

#include "config/reader.h"
#include "level/level.h"

// `keys` may hold the keys that place markers, or be NULL. Faults go to `values`.
void markers_place(Reader *values, const Yaml *keys, Level *level);
