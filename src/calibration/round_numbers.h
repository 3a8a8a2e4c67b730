// The numbers that a person would have typed.
#pragma once

#include "calibration/evidence.h"

enum { MAX_ROUND_NUMBERS = 20 };

typedef struct {
    double items[MAX_ROUND_NUMBERS];
    int32_t digits[MAX_ROUND_NUMBERS]; // of each, in seconds or in frames
    int32_t count;
} RoundNumbers;

// Values for a key that come ever nearer to `value`, with the fewest digits first. Each is what
// the settings read from its shortest text.
RoundNumbers round_numbers_near(const Evidence *evidence, Key key, double value);
