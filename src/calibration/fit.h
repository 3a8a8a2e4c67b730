// Searches for the guess whose free play follows the recordings.
#pragma once

#include "calibration/tracking.h"

typedef struct {
    Guess guess; // whose free play follows the recordings the longest, and then the closest
    Match match;
    Guess nearest; // if that does not hold: whose tethered play is nearest to them as a whole
} Fit;

// Whether the fit is within a quarter of a tile throughout.
static inline bool fit_holds(const Evidence *evidence, const Fit *fit) {
    return fit->match.reach == evidence->ticks;
}

// Changes only `keys` of the first guess, and plays about `budget` ticks at most.
Fit fit_search(Arena *arena, const Evidence *evidence, const Guess *first, KeySet keys,
               int64_t budget);
