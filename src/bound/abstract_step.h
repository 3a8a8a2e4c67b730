// One tick of the looser player: engine/step.c, for every state in a flight and all buttons at
// once.
//
// The promise: whatever a state of the flight becomes in the engine lies in the flight afterward,
// in a fork or in an arrival, once those have finished the tick. Or it dies, and `may_die` is set.
#pragma once

#include "bound/flight.h"
#include "terrain/terrain.h"

// Set the first four, and zero the rest. The caller empties the lists.
typedef struct {
    Arena *arena;
    const Terrain *terrain;
    const World *world;
    bool minds_death; // without it, `may_die` can miss a hazard

    Flights forks;         // the other choices, and the parts that were split off
    VEC(Arrival) arrivals; // flights that have come to an origin
    Indexes markers;       // that were touched
    bool may_die;
    bool may_leave_model; // it came within two cells of `unmodelled`
    Cell unmodelled;
    int64_t extra_work; // in ticks, beyond one for each call
} Stepper;

// Plays the rest of a flight's tick. False if nothing is left of it but forks and arrivals.
bool abstract_step(Stepper *stepper, Flight *flight);
