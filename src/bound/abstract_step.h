// One tick of the looser player: engine/step.c, for every state in a flight and all buttons at
// once.
//
// The promise: whatever a state of the flight becomes in the engine lies in the flight afterward,
// in a fork or in an arrival, once those have finished the tick. Or it dies, and `may_die` is set.
#pragma once

#include "bound/stepper.h"

// Plays the rest of a flight's tick. False if nothing is left of it but forks and arrivals.
bool abstract_step(Stepper *stepper, Flight *flight);
