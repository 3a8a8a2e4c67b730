#include "engine/axis.h"

#include <assert.h>
#include <math.h>

// A test that is false up to some position and true from there on.
typedef bool (*Threshold)(const Axis *axis, double position, int32_t tile);

static bool has_entered(const Axis *axis, double position, int32_t tile) {
    return axis_last(axis, position) >= tile;
}
static bool has_left(const Axis *axis, double position, int32_t tile) {
    return axis_first(axis, position) > tile;
}

static bool has_entered_core(const Axis *axis, double position, int32_t tile) {
    return axis->inset_low == 0 || position + axis->size > tile * axis->tile + axis->inset_low;
}

static bool has_left_core(const Axis *axis, double position, int32_t tile) {
    return axis->inset_high != 0 && position >= (tile + 1) * axis->tile - axis->inset_high;
}

// The least double that passes the test. `guess` is within rounding of it.
static double first_passing(Threshold passes, const Axis *axis, int32_t tile, double guess) {
    const bool guess_passes = passes(axis, guess, tile);
    const double neighbour = guess_passes ? next_down(guess) : next_up(guess);
    if (passes(axis, neighbour, tile) != guess_passes) return max_real(guess, neighbour);

    // Bisect the doubles around the guess, by their ranks.
    const double error = (fabs(guess) + axis->tile + axis->size) * 0x1p-48;
    int64_t failing = real_rank(guess - error), passing = real_rank(guess + error);
    assert(!passes(axis, guess - error, tile) && passes(axis, guess + error, tile));
    while (failing + 1 < passing) {
        const int64_t middle = failing + (int64_t)(((uint64_t)passing - (uint64_t)failing) / 2);
        if (passes(axis, real_of_rank(middle), tile))
            passing = middle;
        else
            failing = middle;
    }
    return real_of_rank(passing);
}

static double entry_of(const Axis *axis, int32_t tile) {
    return first_passing(has_entered, axis, tile, tile * axis->tile - axis->size);
}
static double exit_of(const Axis *axis, int32_t tile) {
    return first_passing(has_left, axis, tile, (tile + 1) * axis->tile);
}

double axis_last_clear_of(const Axis *axis, int32_t tile) {
    return next_down(entry_of(axis, tile));
}

double axis_stop_after(const Axis *axis, int32_t tile) {
    const double position = (tile + 1) * axis->tile;
    return has_left(axis, position, tile) ? position : exit_of(axis, tile);
}

bool axis_rests_on(const Axis *axis, double position, int32_t tile) {
    return position + axis->size >= axis_stop_before(axis, tile) + axis->size;
}

bool axis_harmed(const Axis *axis, Span path, int32_t tile) {
    return has_entered_core(axis, path.high, tile) && !has_left_core(axis, path.low, tile);
}

Span axis_overlap_span(const Axis *axis, int32_t first, int32_t last) {
    return (Span){entry_of(axis, first), next_down(exit_of(axis, last))};
}

Span axis_harm_span(const Axis *axis, int32_t tile) {
    Span span = axis_overlap_span(axis, tile, tile);

    if (axis->inset_low != 0) {
        const double entry =
            first_passing(has_entered_core, axis, tile, span.low + axis->inset_low);
        span.low = max_real(span.low, entry);
    }
    if (axis->inset_high != 0) {
        const double exit = first_passing(has_left_core, axis, tile, span.high - axis->inset_high);
        span.high = min_real(span.high, next_down(exit));
    }
    return span;
}

Span axis_rest_span(const Axis *axis, int32_t tile) {
    return (Span){first_passing(axis_rests_on, axis, tile, axis_stop_before(axis, tile)),
                  axis_last_clear_of(axis, tile)};
}
