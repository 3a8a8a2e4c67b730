// A flight is what the bound follows in place of a State: a whole set of them at once.
#pragma once

#include "engine/controller.h"

// Where in its tick a flight stands. One that is split goes on from the phase that it was split in.
typedef enum {
    PHASE_CHOOSE, // steps 1 to 3, at the start of a tick
    PHASE_ACROSS, // steps 4 and 5
    PHASE_DOWN,   // steps 6 and 7
    PHASE_SETTLE, // steps 8 to 12
} Phase;

// Every position in a rectangle, with one vertical speed and one value of each timer.
typedef struct {
    Span x, y;
    Motion motion; // `vx` is a limit: the flight stands for every speed up to it, either way
    Span swept;    // in PHASE_SETTLE: what `y` was before a move of over a tile; else `y`
    double fallen; // at top speed
    bool bumped;   // its head has met a ceiling in this tick
    bool perched;  // its feet have met a floor that may be there; see loose_cells.h
    Phase phase;
} Flight;

typedef VEC(Flight) Flights;

// The events at which a flight is handed in, to be merged with others like it; see origins.h.
typedef enum {
    ORIGIN_GROUND,
    ORIGIN_JUMP,
    ORIGIN_DASH,
    ORIGIN_BUMP,
    ORIGIN_FALL,
    ORIGIN_PERCH,
    ORIGIN_STEP,
} OriginKind;

typedef struct {
    OriginKind kind;
    Flight flight;
} Arrival;
