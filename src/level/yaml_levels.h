// Finds the levels of a YAML or JSON file.
#pragma once

#include "level/draft.h"

void split_yaml(Splitter *splitter);
