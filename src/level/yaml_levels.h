// Finds the levels of a YAML or JSON file.
#pragma once

#include "level/draft.h"

void split_yaml(Splitter *splitter);
// Whether a level's grid is looked for under this key when the settings name none.
bool is_usual_grid_key(Slice key);
