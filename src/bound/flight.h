// A flight is what the bound follows in place of a State: a whole set of them at once.
#pragma once

#include "engine/controller.h"

// Where in its tick a flight stands. One that is split goes on from the phase that it was split in.
typedef enum {
    PHASE_CHOOSE,     // steps 1 to 3, at the start of a tick
    PHASE_ACCELERATE, // step 4
    PHASE_ACROSS,     // step 5
    PHASE_DOWN,       // steps 6 and 7
    PHASE_HOLD,       // step 8 on a ladder
    PHASE_SETTLE,     // steps 8 to 12
    PHASE_FIXTURES,   // steps 13 and 14
} Phase;

// Every position in a rectangle, with one vertical speed and one value of each timer.
typedef struct {
    Span x, y;
    Motion motion; // `vx` is a limit: the flight stands for every speed up to it, either way
    Span swept;    // after PHASE_DOWN: what `y` was before a move of over a tile; else `y`
    double fallen; // at top speed
    // Since a wall jump: every speed toward `heading`, which is -1, 1 or else 0, is at least this.
    double least_speed;
    int8_t heading;
    bool taken;   // by a portal
    bool sprung;  // a spring has thrown it in this tick
    bool bumped;  // its head has met a ceiling in this tick
    bool perched; // its feet have met a floor that may be there
    Phase phase;
} Flight;

typedef VEC(Flight) Flights;

// The part of a flight that may overlap a marker, before its tick is settled. It has full SP.
typedef struct {
    int32_t marker;
    Flight flight;
} Touch;

typedef VEC(Touch) Touches;

// The events at which a flight is handed in, to be merged with others like it; see origins.h.
typedef enum {
    ORIGIN_GROUND,
    ORIGIN_JUMP,
    ORIGIN_DASH,
    ORIGIN_BUMP,
    ORIGIN_FALL,
    ORIGIN_PERCH,
    ORIGIN_STEP,
    ORIGIN_GRAB, // of a ladder, at the start of a tick
    ORIGIN_CLIMB,
    ORIGIN_WALL_JUMP,
    ORIGIN_SLIDE,
    ORIGIN_SPRING,
    ORIGIN_EXIT,
} OriginKind;

typedef struct {
    OriginKind kind;
    Flight flight;
} Arrival;

// Whether the rest of its tick is still to be played.
static inline bool arrival_is_mid_tick(const Arrival *arrival) {
    return arrival->kind == ORIGIN_DASH || arrival->kind == ORIGIN_GRAB ||
           arrival->flight.phase != PHASE_CHOOSE;
}
