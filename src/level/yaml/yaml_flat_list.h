// A grid that is one flat list of cells, such as [2, 0, 3, 1, 1, 1], and is cut into rows by a
// width.
#pragma once

#include "level/rows/draft.h"

// False, and nothing is done, unless the grid is a flat list. `width` is the value under the key
// that `source.width` names, or NULL.
bool yaml_flat_list_read(const Drafter *drafter, const Yaml *grid, const Yaml *width, Draft *draft);
// Cuts a draft that is one long row in the same way.
void yaml_flat_list_cut(const Drafter *drafter, const Yaml *width, Draft *draft);
