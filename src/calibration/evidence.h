// The recordings of one level, and what can be read off them before anything is fitted.
#pragma once

#include "calibration/trace.h"
#include "calibration/unknowns.h"

typedef struct {
    const Physics *settings; // for what is not fitted
    const Grid *grid;
    Traces traces;
    int32_t ticks;     // in all of them
    double resolution; // what the positions are rounded to; 0 if they are not
    KeySet shown;      // the keys that these buttons, in this level, could show
    KeySet relevant;   // the keys that any buttons could
    Units units;
    bool y_up; // as far as the jumps and falls suggest
} Evidence;

// There must be a trace, and each must have a tick.
Evidence evidence_gather(Arena *arena, const Physics *settings, const Grid *grid, Traces traces);
// Tells the evidence that the game has no buttons but these, and so none of the others' moves.
void evidence_limit_buttons(Evidence *evidence, Buttons buttons);
// The least error that is worth trying for.
double evidence_floor(const Evidence *evidence);
