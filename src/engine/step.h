// The engine: one function that plays one tick, and so decides every question about movement.
#pragma once

#include "engine/controller.h"
#include "engine/pickups.h"

typedef enum { BUTTON_LEFT = 1, BUTTON_RIGHT = 2, BUTTON_JUMP = 4, BUTTON_DASH = 8 } Button;

// A set of Button.
typedef uint8_t Buttons;

typedef enum { STATUS_ALIVE, STATUS_DEAD, STATUS_GOAL } Status;

// All that a play has changed, in the player and in the world. A copy can be played on by itself.
typedef struct {
    double x, y; // the hitbox's top left
    Motion motion;
    const Pickups *pickups; // those left to take; NULL where they are not counted
    int16_t facing;
    Tiles touching; // the kinds that the hitbox overlaps
    Buttons held;   // on the previous tick
    bool wedged;    // spawned overlapping a solid, and so unable to move
    Status status;
} State;

// The start of a play. Its states must not outlive the arena.
State step_spawn(Arena *arena, const World *world);
// The player as they would appear at a marker, with no pickups counted.
State step_appear_at(const World *world, Cell marker);
// Plays one tick.
void step_advance(const World *world, State *state, Buttons buttons);
// The same where there is no tile or edge to meet, which is several times quicker.
void step_in_open_air(const World *world, State *state, Buttons buttons);

// The button that steers toward the sign of `direction`.
static inline Buttons buttons_toward(double direction) {
    if (direction == 0) return 0;
    return direction > 0 ? BUTTON_RIGHT : BUTTON_LEFT;
}
