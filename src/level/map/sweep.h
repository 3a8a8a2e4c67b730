// Finds what the sides in a cover enclose, one column of cells at a time.
#pragma once

#include "level/map/cover.h"

// What sorting and walking one side of one slab costs, where filling a cell costs one.
enum { STEPS_A_SIDE = 24 };

// Adds to the cover's `cells`. It gives up once the steps are spent.
void sweep_sides(Cover *cover);
