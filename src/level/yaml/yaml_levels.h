// Reads a YAML or JSON file whose levels are rows of text.
#pragma once

#include "level/level_reader.h"

extern const LevelReader YAML_LEVELS_READER;

// Whether its name says that a file is YAML or JSON.
bool yaml_levels_has_name(const char *path);
// Whether a level's grid is looked for under this key when the settings name none.
bool yaml_levels_is_usual_key(Slice key);
