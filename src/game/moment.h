// A state of the game that a play has reached, with what its sightings tell of it.
#pragma once

#include "game/guide.h"
#include "game/take.h"

// The buttons that are taken to cost nothing. The others, such as a dash, are extras.
enum { FREE_BUTTONS = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_JUMP | BUTTON_UP | BUTTON_DOWN };

typedef enum {
    STANCE_AIRBORNE,
    STANCE_STANDING, // on a floor of the grid
    STANCE_HELD,     // by something else, as far as can be seen: a lift, a ladder, a slope
} Stance;

// Where one run from an earlier moment led.
typedef struct {
    int32_t parent; // NONE at the start
    Beat beat;
    int32_t ticks;      // since the start
    int32_t extras;     // presses of them, since the start
    int32_t extra_tick; // of the last
    int32_t waited;     // ticks, on this spot
    double vx, vy;      // over the run, in tiles a tick
    Stance stance;
    Haul haul;
    double distance, item_distance;
    int32_t niche; // whose best it is, or NONE
} Moment;

Moment moment_first(const Grid *grid, const Guide *guide, Sighting start);
// Leaves `parent` to the caller. `pace` is the ticks that the player takes to run a tile.
Moment moment_after(const Grid *grid, const Guide *guide, const Moment *before, Beat beat,
                    double pace);
