// What goes into a tick, and what comes out of it.
#pragma once

#include "engine/controller.h"
#include "engine/pickups.h"

typedef enum {
    BUTTON_LEFT = 1,
    BUTTON_RIGHT = 2,
    BUTTON_JUMP = 4,
    BUTTON_DASH = 8,
    BUTTON_UP = 16,
    BUTTON_DOWN = 32,
} Button;

// A set of Button. The higher bits are the other letters, which a user's own game may have.
typedef uint32_t Buttons;

enum { ENGINE_BUTTONS = 63, BUTTON_BITS = 26, ALL_BUTTONS = (1 << BUTTON_BITS) - 1 };

typedef enum { STATUS_ALIVE, STATUS_DEAD, STATUS_GOAL } Status;

// What can happen in a tick, and leave no sure trace.
typedef enum {
    EVENT_DASH = 1,
    EVENT_WALL_JUMP = 2,
    EVENT_SPRING = 4,
    EVENT_PORTAL = 8,
} Event;

// A set of Event.
typedef uint8_t Events;

// All that a play has changed, in the player and in the world. A copy can be played on by itself.
typedef struct {
    double x, y; // the hitbox's top left
    Motion motion;
    const Pickups *pickups; // those left to take; NULL where they are not counted
    int16_t facing;
    Tiles touching; // the kinds that the hitbox overlaps
    Buttons held;   // on the previous tick
    Events events;  // of the previous tick
    bool wedged;    // spawned overlapping a solid, and so unable to move
    Status status;
} State;
