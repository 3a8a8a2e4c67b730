// Fits physics to recordings of a game, or checks physics against them.
#pragma once

#include "calibration/certainty.h"

typedef struct {
    Evidence evidence;
    Physics physics;
    // As calibration_check() finds it for this physics. If no physics fits, it is the longest that
    // any followed the recordings, and the rest is what comes nearest to them as a whole.
    Match match;

    Guess guess;
    Tolerance tolerance; // within which a rival fits too
    KeyCertainty keys[PHYSICS_KEY_COUNT];
    KeySet kept; // undetermined, so that `physics` has them from the settings and not the guess
} Calibration;

static inline bool calibration_holds(const Calibration *calibration) {
    return calibration->match.reach == calibration->evidence.ticks;
}

// `earlier` may be NULL, or is a fit to some of these traces to go on from.
const Calibration *calibration_fit(Arena *arena, const Evidence *evidence,
                                   const Calibration *earlier);
// Takes the physics in the settings as they are. It finds only which way y grows, and where the
// game's spawn is.
const Calibration *calibration_check(Arena *arena, const Evidence *evidence);
