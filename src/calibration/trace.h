// A recording of the game: for each tick from the spawn, the buttons held and where the player was
// afterward.
#pragma once

#include "base/source.h"
#include "engine/state.h"

enum { MAX_TRACE_TICKS = 100000 };

typedef struct {
    double x, y; // of any one point of the player, from any origin; y may grow either way
    Buttons buttons;
    int32_t line; // in its file; 0 if it has none
} TraceTick;

typedef struct {
    const char *name; // its file, or the inputs that made it
    VEC(TraceTick) ticks;
} Trace;

typedef VEC(Trace) Traces;

// Reads CSV or TSV. False, with a problem located in the source, if it is not a trace.
bool trace_parse(Arena *arena, const Source *source, Trace *trace, Problem *problem);
