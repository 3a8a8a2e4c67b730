// `step_up` for the looser player: the parts of a flight that may be lifted as they move sideways.
#pragma once

#include "bound/stepper.h"

// Splits them off, to go on from step 6. `free` is where the move would go with no walls.
void ledges_step_up(Stepper *stepper, const Flight *flight, Span free);
