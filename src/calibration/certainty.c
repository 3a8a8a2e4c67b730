// A key is measured only if its rivals fail. A rival is the same guess with that key changed, and
// the other numbers refitted to make up for it, since two keys may be known only together.
#include "calibration/certainty.h"

#include "calibration/least_squares.h"

typedef struct {
    Tracker *tracker;
    const Guess *guess;
    Key key;
    KeySet loose;
    Tolerance tolerance;
    Guess rival; // the one that fitted
} Trial;

static bool guess_fits(Trial *trial, Guess rival, bool refits) {
    const KeySet others =
        trial->loose & least_squares_keys(UNKNOWNS[trial->key].along) & ~KEY_BIT(trial->key);
    if (!tolerance_admits(trial->tracker, trial->tolerance, &rival, refits ? others : 0))
        return false;
    trial->rival = rival;
    return true;
}

static bool value_fits(Trial *trial, double value, bool refits) {
    const Unknown *unknown = &UNKNOWNS[trial->key];
    const bool at_most_one =
        unknown->form == FORM_FLAG || (unknown->form == FORM_REAL && unknown->unit == UNIT_ONE);
    if (value < 0 || (value == 0 && !unknown->may_be_zero) || (value > 1 && at_most_one))
        return false;

    // A fall alone does not measure `gravity`, though it would if there were no `fall_gravity`.
    const Guess base = trial->loose ? unknowns_spelt_out(trial->guess) : *trial->guess;
    return guess_fits(trial, unknowns_with(&base, trial->key, value), refits);
}

// One wall does not tell the hitbox's width from where the game puts the spawn.
static bool side_fits(Trial *trial, double width) {
    const Guess *guess = trial->guess;
    for (int32_t side = -1; side <= 1; side += 2) {
        Guess rival = unknowns_with(guess, KEY_WIDTH, width);
        rival.values[KEY_START_X] =
            guess_or(guess, KEY_START_X, 0) + side * (width - guess->values[KEY_WIDTH]) / 2;
        if (guess_fits(trial, rival, false)) return true;
    }
    return false;
}

// The acceleration that changes any steered speed in one tick. All above it are the same.
static double instant_of(const Trial *trial) {
    const Physics *settings = trial->tracker->evidence->settings;
    const Physics physics = unknowns_physics(trial->guess, settings);
    return physics_top_speed(&physics, true) * physics.tick_rate;
}

// Whether a value that is this share away from the key's, either way, fits.
static bool real_fits(Trial *trial, double share) {
    const Key key = trial->key;
    const Unknown *unknown = &UNKNOWNS[key];
    const double unit = trial->tracker->evidence->units.of[unknown->unit];
    const double value = guess_or(trial->guess, key, unknowns_neutral(trial->guess, key));

    const double in_air = trial->guess->values[KEY_AIR_ACCEL] * (1 + share);
    if (key == KEY_TURN_ACCEL && !guess_has(trial->guess, key) && !isnan(in_air) &&
        value_fits(trial, in_air, true))
        return true;
    if (unknown->unit == UNIT_STEER && !(value < instant_of(trial)))
        return value_fits(trial, instant_of(trial) * (1 - 2 * share) / 2, true);

    // What matters of a friction is how much it takes off.
    const bool is_friction = key == KEY_GROUND_FRICTION || key == KEY_AIR_FRICTION;
    const double size = is_friction ? 1 - value : value;
    const double change = share * (size > 0 ? size : unit * unknown->high / 5);
    for (int32_t sign = 1; sign >= -1; sign -= 2) {
        const double other = value + sign * change;
        if (value_fits(trial, other, true) || (key == KEY_WIDTH && side_fits(trial, other)))
            return true;
    }
    return false;
}

// No fall is long enough to show that there is no cap. The rival has about the lowest that fits.
static bool cap_fits(Trial *trial) {
    double cap = trial->tracker->evidence->units.of[UNIT_JUMP] / 2;
    for (int32_t tries = 0; tries < 40 && !value_fits(trial, cap, false); tries++)
        cap *= 1.2;
    return true;
}

// Whether the game could have a mild form of a move that the guess has not.
static bool move_fits(Trial *trial) {
    const Key key = trial->key;
    const Unknown *unknown = &UNKNOWNS[key];
    const Evidence *evidence = trial->tracker->evidence;
    if (key == KEY_MAX_FALL) return cap_fits(trial);
    if (key == KEY_JUMP_CUT) return value_fits(trial, 0.8, true);

    const double share = key == KEY_STEP_UP ? 0.2 : 0.5;
    const double unit = evidence->units.of[unknown->unit];
    Guess rival = unknowns_with(trial->guess, key,
                                unit * (unknown->low + (unknown->high - unknown->low) * share));
    if (key == KEY_DASH_SPEED)
        rival.values[KEY_DASH_TICKS] = ceil(evidence->settings->tick_rate / 8);
    return guess_fits(trial, rival, false);
}

// A dash that is refused may be cooling down or be out of SP, so these keys are varied together.
static bool dash_limits_fit(Trial *trial) {
    const double *values = trial->guess->values;
    const double pools[] = {1,    2, 3, values[KEY_DASH_POOL] + 1, UNKNOWNS[KEY_DASH_POOL].high,
                            UNSET};
    const double cooldown = values[KEY_DASH_COOLDOWN];
    const double cooldowns[] = {cooldown, cooldown + 1, max_real(cooldown - 1, 0), 0};

    Guess rival = *trial->guess;
    for (int32_t i = 0; i < COUNT_OF(cooldowns); i++)
        for (int32_t pool = 0; pool < COUNT_OF(pools); pool++)
            for (int32_t refill = 1; refill >= 0; refill--) {
                rival.values[KEY_DASH_COOLDOWN] = cooldowns[i];
                rival.values[KEY_DASH_POOL] = pools[pool];
                rival.values[KEY_DASH_REFILL] = refill;
                const bool differs = !guess_agrees(&rival, trial->key, values[trial->key]);
                if (differs && guess_fits(trial, rival, false)) return true;
            }
    return false;
}

// A jump that is held for longer must be slower to rise as far.
static bool hold_fits(Trial *trial, double ticks) {
    const double *values = trial->guess->values;
    const double spared = max_real(values[KEY_JUMP_HOLD_TICKS], 1 - values[KEY_TAKEOFF_GRAVITY]);
    const double pull = values[KEY_GRAVITY] / trial->tracker->evidence->settings->tick_rate;

    Guess rival = unknowns_with(trial->guess, KEY_JUMP_HOLD_TICKS, ticks);
    const double change = min_real((ticks - spared) * pull / values[KEY_JUMP_SPEED], 0.5);
    rival.values[KEY_JUMP_SPEED] *= 1 - change;
    rival.values[KEY_WALL_JUMP_SPEED] *= 1 - change;
    return guess_fits(trial, rival, true);
}

static bool whole_fits(Trial *trial) {
    const Key key = trial->key;
    const double value = trial->guess->values[key];
    if (key >= KEY_DASH_COOLDOWN && key <= KEY_DASH_REFILL) return dash_limits_fit(trial);

    // To hold a jump for one tick is only to spare it gravity at the takeoff.
    if (key == KEY_JUMP_HOLD_TICKS)
        return hold_fits(trial, max_real(value, 1) + 1) ||
               (value > 1 && hold_fits(trial, value - 1));

    const bool refits = key == KEY_WALL_JUMP_LOCK;
    return value_fits(trial, value + 1, refits) || value_fits(trial, value - 1, refits);
}

// Whether the guess's other keys leave this one nothing to do, whatever is played.
static bool is_moot(const Evidence *evidence, const Guess *guess, Key key) {
    const Physics physics = unknowns_physics(guess, evidence->settings);
    const double air_speed = guess_or(guess, KEY_AIR_SPEED, physics.run_speed);
    const double fastest = max_real(max_real(physics.dash.speed, physics.wall_jump.push),
                                    physics_top_speed(&physics, true));
    const bool may_dash = evidence->relevant & ~evidence->shown & KEY_BIT(KEY_DASH_SPEED);
    if (key == KEY_AIR_DRAG) return fastest <= air_speed && !may_dash;
    // Where speeds are reached at once, friction would only be another way to give them.
    if (key == KEY_GROUND_FRICTION && isinf(physics.ground_accel) && !guess_has(guess, key))
        return true;
    if (key == KEY_AIR_FRICTION && isinf(physics.air_accel) && !guess_has(guess, key)) return true;
    if (key == KEY_DASH_REFILL) return !guess_has(guess, KEY_DASH_SPEED) || physics.dash.free;
    return !guess_uses(guess, key) || !(evidence->relevant & KEY_BIT(key)) || !UNKNOWNS[key].record;
}

static Certainty judge(Trial *trial) {
    const Guess *guess = trial->guess;
    const Key key = trial->key;
    const Unknown *unknown = &UNKNOWNS[key];
    if (is_moot(trial->tracker->evidence, guess, key)) return CERTAINTY_MOOT;
    if (unknown->form != FORM_REAL) return whole_fits(trial) ? CERTAINTY_NONE : CERTAINTY_MEASURED;

    // One release tells how much it slows the jump, but not whether by a factor or to a cap.
    const bool is_release = key == KEY_JUMP_CUT || key == KEY_RELEASE_SPEED;
    const Key twin = key == KEY_JUMP_CUT ? KEY_RELEASE_SPEED : KEY_JUMP_CUT;
    if (is_release && guess_has(guess, twin)) return CERTAINTY_MEASURED;
    if (is_release && guess->values[key] > 0 && (trial->loose & KEY_BIT(twin))) {
        const double speed = guess->values[KEY_JUMP_SPEED];
        const double like = guess->values[key] * (key == KEY_JUMP_CUT ? speed : 1 / speed);
        if (guess_fits(trial, unknowns_with(guess, twin, like * 0.8), true)) return CERTAINTY_NONE;
    }

    const bool has_value = guess_has(guess, key) || !isnan(unknowns_neutral(guess, key)) ||
                           unknown->unit == UNIT_STEER;
    if (!has_value) return move_fits(trial) ? CERTAINTY_NONE : CERTAINTY_MEASURED;
    if (guess_has(guess, key) && !real_fits(trial, 0.05)) return CERTAINTY_MEASURED;
    if (real_fits(trial, 0.25)) return CERTAINTY_NONE;
    return guess_has(guess, key) ? CERTAINTY_ROUGH : CERTAINTY_MEASURED;
}

KeyCertainty certainty_of(Tracker *tracker, const Guess *guess, Key key, KeySet loose,
                          Tolerance tolerance) {
    Trial trial = {.tracker = tracker,
                   .guess = guess,
                   .key = key,
                   .loose = loose,
                   .tolerance = tolerance,
                   .rival = *guess};
    const Certainty certainty = judge(&trial);
    return (KeyCertainty){.certainty = certainty, .rival = trial.rival};
}
