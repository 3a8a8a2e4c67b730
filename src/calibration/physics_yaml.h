// Writes fitted physics as settings.
#pragma once

#include "calibration/calibration.h"

// The whole of `physics`, so that it means the same under any preset. A comment marks each value
// that is not measured.
void physics_yaml_write(Buffer *out, const Calibration *calibration);
