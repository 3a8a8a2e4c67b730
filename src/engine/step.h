// The engine: one function that plays one tick, and so decides every question about movement.
#pragma once

#include "engine/state.h"

// The start of a play. Its states must not outlive the arena.
State step_spawn(Arena *arena, const World *world);
// The player as they would appear at a marker, with no pickups counted.
State step_appear_at(const World *world, Cell marker);
// The same for one who holds these keys.
State step_appear_with(const World *world, Cell marker, Keys keys);
// Whether the hitbox rests against a solid tile or a shut door to its left (-1) or right (1).
bool step_is_against_wall(const World *world, const State *state, int32_t side);
// Plays one tick.
void step_advance(const World *world, State *state, Buttons buttons);
// The same without the short cut of clear_way.h, for the tests to hold that to.
void step_advance_in_full(const World *world, State *state, Buttons buttons);
// The same where there is no tile or edge to meet, which is several times quicker.
void step_in_open_air(const World *world, State *state, Buttons buttons);

// Whether a tick with no button held would change nothing.
static inline bool step_is_at_rest(const State *state) {
    const Motion *motion = &state->motion;
    return (motion->grounded || motion->climbing) && motion->vx == 0 && motion->vy == 0 &&
           motion->dash_left == 0 && motion->cooldown == 0 && !state->held;
}

// The button that steers toward the sign of `direction`.
static inline Buttons buttons_toward(double direction) {
    if (direction == 0) return 0;
    return direction > 0 ? BUTTON_RIGHT : BUTTON_LEFT;
}
