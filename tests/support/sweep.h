// Skyline Run's own oracle: a plain sweep over jump and dash ticks. hoplint must match it.
#pragma once

#include "engine/step.h"

// The fewest dashes, up to 2, with which the sweep gets from the floor tile `edge` to the right
// and onto the tiles from `first` to column `last`. -1 if it does not.
int sweep_budget(const World *world, Cell edge, Cell first, int last);
