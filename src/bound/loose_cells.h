// Cells that only approximate a shape, for the looser player. They never stop a flight, but a part
// of it may be stopped: by a floor at any height in the cell, or by a ceiling. So what the bound
// rules out stays so however the shapes are rounded, and if they are not.
#pragma once

#include "bound/stepper.h"

// Forks the parts that may be stopped on the way to the heights `next`.
void loose_cells_meet(Stepper *stepper, const Flight *flight, Span next);
// Forks the part of a fall that has ended exactly on a floor which the engine has and is not sure.
void loose_cells_graze(Stepper *stepper, const Flight *flight);
