// Ladders. Every height on one is an origin, and the looser player may let go anywhere.
#pragma once

#include "bound/stepper.h"

// Step 1: hands in the parts that can take hold of a ladder.
void ladders_grab(Stepper *stepper, const Flight *flight);
// Step 8: replaces a flight that has climbed by the parts that hold on, and those that get off.
void ladders_hold_on(Stepper *stepper, const Flight *flight);
