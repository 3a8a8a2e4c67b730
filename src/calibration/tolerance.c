#include "calibration/tolerance.h"

#include "calibration/least_squares.h"

// Rounding alone gives half the resolution, and a least-squares fit a little more. Positions that
// are followed far better than that were whole to begin with.
static double allowed_error(const Evidence *evidence, double error) {
    const double rounding = min_real(0.72 * evidence->resolution, 2 * error);
    return max_real(max_real(rounding, 1.05 * error), evidence_floor(evidence));
}

Tolerance tolerance_of_free_play(Tracker *tracker, const Guess *guess) {
    const Match match = tracking_match(tracker, guess, TRACKING_NO_LIMIT);
    return (Tolerance){.error = {allowed_error(tracker->evidence, match.errors.width),
                                 allowed_error(tracker->evidence, match.errors.height)},
                       .own_cost = tracking_cost(tracker, guess, INFINITY, NULL)};
}

Tolerance tolerance_of_tethered_play(Tracker *tracker, const Guess *guess) {
    const double cost = tracking_cost(tracker, guess, INFINITY, NULL);
    return (Tolerance){.cost = cost + max_real(2, cost / 100), .own_cost = cost};
}

Tolerance tolerance_widened(Tolerance tolerance) {
    tolerance.error.width *= 1.25;
    tolerance.error.height *= 1.25;
    return tolerance;
}

static bool is_within(Tracker *tracker, Tolerance tolerance, const Guess *guess) {
    if (tolerance.cost > 0) return isfinite(tracking_cost(tracker, guess, tolerance.cost, NULL));

    const Match match = tracking_match(tracker, guess, tolerance.error);
    return match.reach == tracker->evidence->ticks && match.errors.width <= tolerance.error.width &&
           match.errors.height <= tolerance.error.height;
}

bool tolerance_admits(Tracker *tracker, Tolerance tolerance, Guess *guess, KeySet keys) {
    enum { ROUNDS = 5 };
    if (is_within(tracker, tolerance, guess)) return true;

    double cost = keys ? tracking_cost(tracker, guess, INFINITY, NULL) : INFINITY;
    for (int32_t round = 0; round < ROUNDS && isfinite(cost); round++) {
        const double before = cost;
        cost = least_squares_refine(tracker, guess, keys, 1);
        if (is_within(tracker, tolerance, guess)) return true;

        const double excess = cost - tolerance.own_cost;
        if (excess <= 0 || excess > 0.7 * (before - tolerance.own_cost)) break;
    }
    return false;
}
