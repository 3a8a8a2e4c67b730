// Takes the rows of a grid out of a YAML value.
#pragma once

#include "level/rows/draft.h"

void yaml_rows_read(const Drafter *drafter, const Yaml *grid, Draft *draft);
