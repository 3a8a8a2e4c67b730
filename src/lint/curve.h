// The curve of a pack is the narrowest window of each level in turn. This finds where it breaks.
#pragma once

#include "lint/profile.h"

typedef enum { BEND_NONE, BEND_SPIKE, BEND_DROP } Bend;

enum {
    CURVE_EASY_MS = 350, // all wider windows count as this one
    CURVE_MEMORY = 3,    // levels
};

// A zeroed Curve has no levels yet.
typedef struct {
    double recent[CURVE_MEMORY]; // in milliseconds, the latest first
    int32_t count;
} Curve;

// Adds the next level, and says how it stands to those before it.
Bend curve_add(Curve *curve, Leeway narrowest);
// "spike", "drop", or NULL.
const char *curve_bend_name(Bend bend);
