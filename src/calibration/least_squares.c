// Levenberg and Marquardt's method, with each error reweighted for the robust cost. Derivatives are
// taken by playing again with one value nudged.
#include "calibration/least_squares.h"

#define NUDGE 1e-7

// The normal equations, for the keys that have an effect.
typedef struct {
    int32_t count;
    Key keys[KEY_COUNT];
    double matrix[KEY_COUNT][KEY_COUNT]; // its lower triangle
    double descent[KEY_COUNT];
} Equations;

KeySet least_squares_keys(Along along) {
    KeySet keys = 0;
    for (Key key = 0; key < KEY_COUNT; key++)
        if (UNKNOWNS[key].along & along) keys |= KEY_BIT(key);
    return keys;
}

// The size of a large change to a key.
static double stride_of(const Units *units, const Guess *guess, Key key) {
    const Unknown *unknown = &UNKNOWNS[key];
    const double unit = units->of[unknown->unit];
    if (key >= KEY_START_X) return unit / 2;
    return max_real(guess->values[key] * 0.6, unknown->may_be_zero ? unit * unknown->high / 30 : 0);
}

static double dot(const double *a, const double *b, size_t count) {
    double even = 0, odd = 0;
    for (size_t i = 0; i < count; i += 2) {
        even += a[i] * b[i];
        odd += a[i + 1] * b[i + 1];
    }
    return even + odd;
}

// Fills `slopes` with each error's derivative by a key. False if the key has no effect.
static bool differentiate(Tracker *tracker, const Guess *guess, Key key, double *slopes) {
    const Units *units = &tracker->evidence->units;
    double nudge = NUDGE * stride_of(units, guess, key);
    if (key == KEY_WIDTH || key == KEY_HEIGHT || key == KEY_START_Y ||
        guess->values[key] + nudge > unknowns_limits(units, key).high)
        nudge = -nudge;
    const Guess nudged = unknowns_with(guess, key, guess->values[key] + nudge);
    if (isinf(tracking_cost(tracker, &nudged, INFINITY, slopes))) return false;

    // A larger change is a collision that has come or gone, and has no derivative.
    const double smooth = NUDGE * 1000 * units->of[UNIT_WIDTH];
    const double noise = NUDGE * 1e-4 * units->of[UNIT_WIDTH];
    bool matters = false;
    for (int32_t i = 0; i < 2 * tracker->horizon; i++) {
        const double change = slopes[i] - tracker->errors[i];
        slopes[i] = fabs(change) < smooth ? change / nudge : 0;
        matters |= fabs(change) < smooth && fabs(change) > noise;
    }
    return matters;
}

// The first row of the tracker's errors must be those of the guess.
static void linearise(Tracker *tracker, const Guess *guess, KeySet *keys, Equations *equations) {
    const size_t length = 2 * (size_t)tracker->horizon;
    double *errors = tracker->errors, *slopes = errors + length;
    equations->count = 0;
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (!(*keys & KEY_BIT(key))) continue;
        if (differentiate(tracker, guess, key, slopes + (size_t)equations->count * length))
            equations->keys[equations->count++] = key;
        else
            *keys &= ~KEY_BIT(key);
    }

    for (size_t i = 0; i < length; i++) {
        const double scaled = errors[i] / tracker->tether.scale;
        const double weight = 1 / sqrt(1 + scaled * scaled);
        errors[i] *= weight;
        for (int32_t row = 0; row < equations->count; row++)
            slopes[(size_t)row * length + i] *= weight;
    }

    for (int32_t row = 0; row < equations->count; row++) {
        const double *slope = slopes + (size_t)row * length;
        equations->descent[row] = -dot(slope, errors, length);
        for (int32_t column = 0; column <= row; column++)
            equations->matrix[row][column] = dot(slope, slopes + (size_t)column * length, length);
    }
}

// Cholesky's method. A key in `held` gets a step of nearly nothing.
static void solve(const Equations *equations, double damping, KeySet held, double *step) {
    double lower[KEY_COUNT][KEY_COUNT] = {{0}};
    const int32_t count = equations->count;
    for (int32_t row = 0; row < count; row++) {
        for (int32_t column = 0; column <= row; column++) {
            double sum = equations->matrix[row][column];
            if (column == row) sum *= held & KEY_BIT(equations->keys[row]) ? 1e12 : 1 + damping;
            for (int32_t i = 0; i < column; i++)
                sum -= lower[row][i] * lower[column][i];
            lower[row][column] =
                column == row ? sqrt(max_real(sum, 1e-100)) : sum / lower[column][column];
        }

        step[row] = equations->descent[row];
        for (int32_t i = 0; i < row; i++)
            step[row] -= lower[row][i] * step[i];
        step[row] /= lower[row][row];
    }

    for (int32_t row = count - 1; row >= 0; row--) {
        for (int32_t i = row + 1; i < count; i++)
            step[row] -= lower[i][row] * step[i];
        step[row] /= lower[row][row];
    }
}

static Guess stepped(const Units *units, const Guess *guess, const Equations *equations,
                     double damping) {
    double step[KEY_COUNT] = {0};
    solve(equations, damping, 0, step);

    // The others must not count on a key that is at its limit to go further.
    KeySet held = 0;
    for (int32_t i = 0; i < equations->count; i++) {
        const Key key = equations->keys[i];
        const Span limits = unknowns_limits(units, key);
        if (guess->values[key] == (step[i] < 0 ? limits.low : limits.high)) held |= KEY_BIT(key);
    }
    if (held) solve(equations, damping, held, step);

    Guess next = *guess;
    for (int32_t i = 0; i < equations->count; i++) {
        const Key key = equations->keys[i];
        if (!isfinite(step[i])) continue;
        const Span limits = unknowns_limits(units, key);
        const double stride = stride_of(units, guess, key);
        const double value = guess->values[key] + clamp_real(step[i], -stride, stride);
        next.values[key] = clamp_real(value, limits.low, limits.high);
    }
    return next;
}

double least_squares_refine(Tracker *tracker, Guess *guess, KeySet keys, int32_t rounds) {
    enum { TRIES = 4 };
    keys &= tracker->evidence->shown;
    for (Key key = 0; key < KEY_COUNT; key++)
        if (UNKNOWNS[key].form != FORM_REAL || !guess_has(guess, key) || !guess_uses(guess, key))
            keys &= ~KEY_BIT(key);

    double cost = tracking_cost(tracker, guess, INFINITY, tracker->errors);
    double damping = 1e-4;
    for (int32_t round = 0; round < rounds && isfinite(cost); round++) {
        Equations equations;
        linearise(tracker, guess, &keys, &equations);

        const double before = cost;
        for (int32_t i = 0; i < TRIES && cost == before; i++) {
            const Guess next = stepped(&tracker->evidence->units, guess, &equations, damping);
            const double next_cost = tracking_cost(tracker, &next, cost, tracker->errors);
            damping = next_cost < cost ? max_real(damping / 30, 1e-9) : damping * 30;
            if (next_cost >= cost) continue;
            *guess = next;
            cost = next_cost;
        }
        if (before - cost < before * 0.004 + 1e-6) break;
    }
    return cost;
}
