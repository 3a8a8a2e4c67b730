// Where a falling player can still get to something that the bound does not have yet. A fall that
// can only end in a death that no one asks about, or on a surface that is already filled with as
// much SP, adds nothing, and is dropped. That is most of them.
#pragma once

#include "bound/bound.h"

// The map for one amount of SP.
typedef struct {
    int16_t *need;   // by cell, with a rim of one; NULL until it is first drawn
    int32_t changes; // of the bound's places, when it was drawn
    int64_t ticks;   // of the bound, then
} Prospect;

// One each for 0, 1 and 2 SP, and one for the whole pool.
enum { PROSPECTS = 4 };

// How far to the side a fall can get, beyond what each row of it gives.
typedef struct {
    double steady_speed;
    double fixed, per_square_speed, per_dash_tick, per_sp;
} Allowance;

typedef struct Flight Flight;

Allowance allowance_of(const World *world);

// Cuts off the ends of a flight that have no prospects. False if nothing is left.
bool prospect_trim(Bound *bound, Flight *flight);
