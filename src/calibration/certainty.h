// How well the recordings determine each key of a fit.
#pragma once

#include "calibration/tolerance.h"

typedef enum {
    CERTAINTY_MOOT,     // no play could show it, in this level and with the other keys as they are
    CERTAINTY_MEASURED, // no value that is 5% off fits; of an unset key, none that is 25% off
    CERTAINTY_ROUGH,    // none that is 25% off does
    CERTAINTY_NONE,
} Certainty;

typedef struct {
    Certainty certainty;
    Guess rival; // unless it is moot or measured: a guess that differs in this key, and fits too
} KeyCertainty;

// The guess must be within the tolerance. The keys in `loose` may make up for a change.
KeyCertainty certainty_of(Tracker *tracker, const Guess *guess, Key key, KeySet loose,
                          Tolerance tolerance);
