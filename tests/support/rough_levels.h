// Random levels as an editor's maps give them: cut finer, with steps and with doubtful cells.
#pragma once

#include "support/random_levels.h"

// The same level in finer cells, exactly.
Grid *cut_grid(const Grid *grid, Cuts cuts);
// A world like this one, with some of: cut tiles, bumps, doubts, `step_up`, and an edge for a goal.
World roughened(Random *random, const World *world);
// The same grid with each doubtful cell rounded at random.
Grid *rounded_otherwise(Random *random, const Grid *grid);
