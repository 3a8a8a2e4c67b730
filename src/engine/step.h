// The engine: one pure function that decides every question about movement.
#pragma once

#include "engine/world.h"

typedef enum { BUTTON_LEFT = 1, BUTTON_RIGHT = 2, BUTTON_JUMP = 4, BUTTON_DASH = 8 } Button;

// A set of Button.
typedef uint8_t Buttons;

typedef enum { STATUS_ALIVE, STATUS_DEAD, STATUS_GOAL } Status;

typedef struct {
    double x, y; // the hitbox's top left
    double vx, vy;
    int16_t facing, coyote, dash_left, cooldown, sp, air_jumps_left;
    Tiles touching; // the kinds that the hitbox overlaps
    Buttons held;   // on the previous tick
    bool grounded, can_cut;
    bool wedged; // spawned overlapping a solid, and so unable to move
    Status status;
} State;

// The player as spawned at a marker.
State state_at(const World *world, Cell marker);
// The state one tick later.
State step(const World *world, State state, Buttons buttons);
// The same in place, for loops that run millions of ticks.
void step_advance(const World *world, State *state, Buttons buttons);
// The same where there is no tile or edge to meet, which is several times quicker.
void step_in_open_air(const World *world, State *state, Buttons buttons);

// The button that steers toward the sign of `direction`.
static inline Buttons buttons_toward(double direction) {
    if (direction == 0) return 0;
    return direction > 0 ? BUTTON_RIGHT : BUTTON_LEFT;
}
