// Reads the levels inside source code. It may find none.
#pragma once

#include "level/level_reader.h"

extern const LevelReader EMBEDDED_LEVELS_READER;

// Whether `source.embedded` names the file.
bool embedded_levels_are_in(const Settings *settings, const char *absolute_path);
