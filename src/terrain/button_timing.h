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

// The jump and dash buttons for the next tick. Boosts wait while `may_dash` or `may_jump` is false.
Buttons timing_buttons(const Timing *timing, Clock *clock, const State *state, bool may_dash,
                       bool may_jump);
