// When the buttons of a hop are pressed, counted in ticks from its launch.
#pragma once

#include "engine/step.h"

enum { NEVER = INT16_MAX };

typedef struct {
    bool lead_dash;            // dash at the launch, so that a jump soon after keeps its speed
    bool dashes_first;         // spend the dashes before the air jumps
    int16_t jump_at;           // or NEVER
    int16_t hold;              // ticks, for every jump; NEVER lets go at the apex
    int16_t dashes, air_jumps; // the boosts, after the launch
    int16_t boost_at;          // the first
    int16_t boost_wait;        // ticks of falling before each of the others
} Timing;

// How far a Timing has got.
typedef struct {
    int32_t tick, jumped_at, falling;
    int32_t dashes, air_jumps;
} Clock;

enum { ANY_BOOST = BUTTON_JUMP | BUTTON_DASH };

// The jump and dash buttons for the next tick. A boost waits while its button is not `allowed`.
Buttons button_timing_next(const Timing *timing, Clock *clock, const State *state, Buttons allowed);
