// Takes the rows of a grid out of a YAML value.
#pragma once

#include "level/draft.h"

void read_yaml_rows(const Splitter *splitter, const Yaml *grid, Draft *draft);
