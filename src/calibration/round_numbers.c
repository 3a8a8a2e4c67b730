// A game counts in seconds or in frames. A gravity of 0.35 px a frame, each frame, is as round a
// number as 1,300 px/s², though at 60 frames a second it is written 1260.
#include "calibration/round_numbers.h"

#include <stdio.h>

static double with_digits(double value, int32_t digits) {
    char text[40];
    (void)snprintf(text, sizeof text, "%.*e", digits - 1, value);
    return strtod(text, NULL);
}

// What a value in pixels and frames is multiplied by.
static double frame_factor(const Evidence *evidence, Key key) {
    const double rate = evidence->settings->tick_rate;
    switch (UNKNOWNS[key].unit) {
    case UNIT_RUN:
    case UNIT_JUMP: return rate;
    case UNIT_STEER:
    case UNIT_GRAVITY: return rate * rate;
    default: return 1;
    }
}

static void add(RoundNumbers *numbers, Span limits, double value, int32_t digits) {
    for (int32_t i = 0; i < numbers->count; i++)
        if (numbers->items[i] == value) return;
    if (!span_holds(limits, value)) return;
    numbers->items[numbers->count] = value;
    numbers->digits[numbers->count++] = digits;
}

RoundNumbers round_numbers_near(const Evidence *evidence, Key key, double value) {
    const Span limits = unknowns_limits(&evidence->units, key);
    const double factor = frame_factor(evidence, key);
    RoundNumbers numbers = {0};
    if (UNKNOWNS[key].may_be_zero) add(&numbers, limits, 0, 0);

    for (int32_t digits = 1; digits <= 9; digits++) {
        const double by_second = with_digits(value, digits);
        const double by_frame = with_digits(with_digits(value / factor, digits) * factor, 12);
        const bool frame_first = digits <= 3 && fabs(by_frame - value) < fabs(by_second - value);
        if (frame_first) add(&numbers, limits, by_frame, digits);
        add(&numbers, limits, by_second, digits);
        if (digits <= 3) add(&numbers, limits, by_frame, digits);
    }
    return numbers;
}
