// Wall jumps and wall slides. A flight that has jumped from a wall is the one kind with inertia:
// without it, any single wall could be climbed.
#pragma once

#include "bound/stepper.h"

// Step 3: hands in the parts that are against a wall, as they jump from it.
void walls_jump(Stepper *stepper, const Flight *flight);
// Step 4: the same, as they slide down it.
void walls_slide(Stepper *stepper, const Flight *flight);
// Step 4, for a flight with a heading: what is left of its least speed.
void walls_slow_down(const World *world, Flight *flight);
// Step 5, for a flight with a heading: cuts from `free` the side that it cannot get back to.
Span walls_carry_away(Stepper *stepper, Flight *flight, Span free);
