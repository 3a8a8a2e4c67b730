// Tells a flat list of cells, such as [2, 0, 3, 1, 1, 1], from a list of rows.
#pragma once

#include "level/rows/draft.h"

// True, with a problem in the draft, if the grid is such a list.
bool yaml_flat_list_refuse(const Drafter *drafter, const Yaml *grid, Draft *draft);
