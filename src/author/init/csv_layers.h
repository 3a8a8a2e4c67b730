// Finds CSV files that are the layers of one level.
#pragma once

#include "author/init/survey.h"

// Fills in the survey's `layers`, and returns the files that they match. Those that are layers but
// are left out go into `spare`.
Strings csv_layers_find(Survey *survey, Strings *spare);
