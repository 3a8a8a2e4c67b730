// Keeps the states in which a flight may touch a watched marker.
#pragma once

#include "bound/stepper.h"

// Adds such parts of a flight to the stepper's touches, with full SP. `near` has the cells that the
// flight may overlap.
void touches_note(Stepper *stepper, const Flight *flight, Box near);
