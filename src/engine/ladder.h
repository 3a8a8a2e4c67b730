// Ladders. The hitbox is on one if its centre line is in a ladder's cell.
#pragma once

#include "engine/state.h"

// The column that the centre line is in.
static inline int32_t ladder_column(const World *world, double x) {
    return axis_first(&world->across, x + world->across.size / 2);
}

// Step 1: takes hold of a ladder, if these buttons ask for that and one is at hand.
void ladder_grab(const World *world, State *state, Buttons buttons, Buttons pressed);
// Step 4, for a player who is climbing.
void ladder_steer(const World *world, State *state, Buttons buttons, int32_t direction);
// Step 8, for a player who has climbed from the height `start`: holds on, or gets off.
void ladder_hold_on(const World *world, State *state, double start, bool landed);
