#include "calibration/simplify.h"

#include "calibration/least_squares.h"
#include "calibration/round_numbers.h"

typedef struct {
    Tracker *tracker;
    Guess *guess;
    KeySet loose; // the keys that may still be refitted
    Tolerance tolerance;
} Simplifier;

static bool try_guess(Simplifier *simplifier, Guess changed, Key key, bool refits) {
    const KeySet others = simplifier->loose & least_squares_keys(UNKNOWNS[key].along);
    const KeySet keys = refits ? others & ~KEY_BIT(key) : 0;
    if (!tolerance_admits(simplifier->tracker, simplifier->tolerance, &changed, keys)) return false;
    *simplifier->guess = changed;
    return true;
}

static bool try_value(Simplifier *simplifier, Key key, double value, bool refits) {
    return try_guess(simplifier, unknowns_with(simplifier->guess, key, value), key, refits);
}

// The guess without a key, and with what that key did passed to another where it can be.
static Guess without(const Evidence *evidence, const Guess *guess, Key key) {
    Guess plain = unknowns_with(guess, key, unknowns_plain(key));
    double *values = plain.values;
    const double value = guess->values[key];
    const double pull = values[KEY_GRAVITY] / evidence->settings->tick_rate;

    if (key == KEY_AIR_SPEED) values[KEY_RUN_SPEED] = value;
    if (key == KEY_FALL_GRAVITY) values[KEY_GRAVITY] = value;
    if (key == KEY_GROUND_BRAKE && value > 0) values[KEY_GROUND_ACCEL] = value;
    if (key == KEY_AIR_BRAKE && value > 0) values[KEY_AIR_ACCEL] = value;
    if (key == KEY_GROUND_FRICTION) {
        values[KEY_AIR_SPEED] = guess_or(guess, KEY_AIR_SPEED, values[KEY_RUN_SPEED]);
        values[KEY_RUN_SPEED] *= value;
    }
    if (key == KEY_AIR_FRICTION)
        values[KEY_AIR_SPEED] = guess_or(guess, KEY_AIR_SPEED, values[KEY_RUN_SPEED]) * value;
    if (key == KEY_JUMP_HOLD_TICKS) {
        values[KEY_JUMP_SPEED] += value * pull;
        values[KEY_WALL_JUMP_SPEED] += value * pull;
    }
    return plain;
}

// Our own spawn, and a hitbox that has one side where it was.
static bool drop_start(Simplifier *simplifier) {
    const Guess *guess = simplifier->guess;
    for (int32_t side = -1; side <= 1; side += 2) {
        Guess centred = unknowns_with(guess, KEY_START_X, UNSET);
        centred.values[KEY_WIDTH] += 2 * side * guess->values[KEY_START_X];
        if (try_guess(simplifier, centred, KEY_START_X, true)) return true;
    }
    return false;
}

static bool drop_key(Simplifier *simplifier, Key key) {
    const Guess *guess = simplifier->guess;
    const double plain = unknowns_plain(key);
    if (key == KEY_TAKEOFF_GRAVITY || unknowns_is_essential(key)) return false;
    if (!guess_uses(guess, key) || guess_agrees(guess, key, plain)) return false;

    if (try_value(simplifier, key, plain, true)) return true;
    if (key == KEY_START_X) return drop_start(simplifier);
    const Guess passed_on = without(simplifier->tracker->evidence, guess, key);
    const Guess dropped = unknowns_with(guess, key, plain);
    for (Key other = 0; other < KEY_COUNT; other++)
        if (!guess_agrees(&passed_on, other, dropped.values[other]))
            return try_guess(simplifier, passed_on, key, true);
    return false;
}

static void lower_whole(Simplifier *simplifier, Key key) {
    const double least = unknowns_limits(&simplifier->tracker->evidence->units, key).low;
    while (simplifier->guess->values[key] > least &&
           try_value(simplifier, key, simplifier->guess->values[key] - 1, false)) {
    }
}

// Returns how many digits are left.
static int32_t round_real(Simplifier *simplifier, Key key) {
    const Evidence *evidence = simplifier->tracker->evidence;
    const double value = simplifier->guess->values[key];
    const RoundNumbers numbers = round_numbers_near(evidence, key, value);
    simplifier->loose &= ~KEY_BIT(key);
    for (int32_t i = 0; i < numbers.count; i++)
        if (try_value(simplifier, key, numbers.items[i], numbers.items[i] != 0))
            return numbers.digits[i];
    return INT32_MAX;
}

// No recording tells `takeoff_gravity`, so it is whichever gives the rounder speed.
static void round_jump(Simplifier *simplifier) {
    const double rate = simplifier->tracker->evidence->settings->tick_rate;
    Guess spared = unknowns_with_takeoff(simplifier->guess, false, rate);
    Simplifier other = *simplifier;
    other.guess = &spared;

    const int32_t digits = round_real(simplifier, KEY_JUMP_SPEED);
    const bool is_possible = spared.values[KEY_JUMP_HOLD_TICKS] == 0 &&
                             spared.values[KEY_JUMP_SPEED] > 0 &&
                             guess_or(&spared, KEY_WALL_JUMP_SPEED, 1) > 0;
    if (is_possible && round_real(&other, KEY_JUMP_SPEED) < digits) *simplifier->guess = spared;
}

void simplify_fit(Tracker *tracker, Tolerance tolerance, Guess *guess) {
    assert(guess->values[KEY_TAKEOFF_GRAVITY] == 1);
    Simplifier simplifier = {.tracker = tracker,
                             .guess = guess,
                             .loose = least_squares_keys(ALONG_BOTH),
                             .tolerance = tolerance};
    bool dropped = true;
    for (int32_t pass = 0; pass < 3 && dropped; pass++) {
        dropped = false;
        for (int32_t key = KEY_START_Y; key >= 0; key--)
            dropped |= drop_key(&simplifier, (Key)key);
    }

    // Those that the recording tells best go first, while the others can still give way.
    round_real(&simplifier, KEY_RUN_SPEED);
    round_real(&simplifier, KEY_GRAVITY);
    round_jump(&simplifier);
    for (Key key = 0; key < KEY_ORIGIN_X; key++) {
        const bool is_set = guess_has(guess, key) && guess_uses(guess, key);
        if (!is_set || !(simplifier.loose & tracker->evidence->relevant & KEY_BIT(key))) continue;
        if (UNKNOWNS[key].form == FORM_REAL) round_real(&simplifier, key);
        if (UNKNOWNS[key].form == FORM_WHOLE) lower_whole(&simplifier, key);
    }
}
