// What a calibration has found, in words.
#pragma once

#include "calibration/calibration.h"

// The physics as YAML, with all else as comments.
void account_write_fit(Buffer *out, const Calibration *calibration);
// For a check that holds.
void account_write_check(Buffer *out, const Calibration *calibration);
// Where a fit or a check that does not hold leaves the recording. The path is NULL if the recording
// is no file.
Failure account_failure(Arena *arena, const Calibration *calibration, bool fitted);
