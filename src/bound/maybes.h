// Floors and ceilings that stop some of a flight's players and not others: an open door, or a
// one-way floor that can be dropped or climbed through. The flight itself goes on through them.
#pragma once

#include "bound/stepper.h"

// Step 7: forks the parts that are stopped on the way to the heights `next`.
void maybes_meet(Stepper *stepper, const Flight *flight, Span next);
// Step 8: forks the parts that rest on such a floor.
void maybes_graze(Stepper *stepper, const Flight *flight);
