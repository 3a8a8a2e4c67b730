// A jump that the settings give by its height and its time.
#pragma once

#include "engine/physics.h"

// Both are 0 if the jump is given by its speed and gravity.
typedef struct {
    double height; // px
    double time;   // seconds, to the apex
} JumpShape;

// Sets `jump_speed` and `gravity` so that the engine's full jump has this shape, if one is given.
// Returns why it cannot, or NULL.
const char *jump_shape_solve(JumpShape shape, Physics *physics);
