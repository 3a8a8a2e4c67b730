#include "calibration/calibration.h"

#include "calibration/proposals.h"
#include "calibration/simplify.h"

// In ticks played. A long recording gets more, so that it can still be played often enough.
enum { FIT_BUDGET = 18000000, CHECK_BUDGET = 1500000, BUDGET_TICKS = 1500 };
// A longer recording is refitted on its start, though it is always matched in full.
enum { MOST_REFITTED_TICKS = 4000 };

static int64_t budget_for(const Evidence *evidence, int64_t usual) {
    return usual * clamp_int(evidence->ticks, BUDGET_TICKS, 10 * BUDGET_TICKS) / BUDGET_TICKS;
}

static Fit align(Arena *arena, const Evidence *evidence, const Physics *physics) {
    Evidence under_physics = *evidence;
    under_physics.settings = physics;
    Guess guess = unknowns_of(physics);
    guess.y_up = evidence->y_up;
    return fit_search(arena, &under_physics, &guess, ~PHYSICS_KEYS,
                      budget_for(evidence, CHECK_BUDGET));
}

static Tracker tracker_for(Arena *arena, const Evidence *evidence) {
    Tracker tracker = tracking_start(arena, evidence);
    tracker.horizon = min_int(evidence->ticks, MOST_REFITTED_TICKS);
    return tracker;
}

static void judge_keys(Tracker *tracker, Calibration *calibration, KeySet loose) {
    for (Key key = 0; key < PHYSICS_KEY_COUNT; key++)
        calibration->keys[key] =
            certainty_of(tracker, &calibration->guess, key, loose, calibration->tolerance);
}

const Calibration *calibration_check(Arena *arena, const Evidence *evidence) {
    const Size tile = evidence->settings->tile;
    const Fit fit = align(arena, evidence, evidence->settings);
    Calibration *calibration = NEW(arena, Calibration);
    calibration->evidence = *evidence;
    calibration->physics = *evidence->settings;
    calibration->match = fit.match;
    calibration->guess = fit.guess;
    calibration->tolerance = max_real(tile.width, tile.height) / 4;

    if (calibration_holds(calibration)) {
        Tracker tracker = tracker_for(arena, evidence);
        judge_keys(&tracker, calibration, 0);
    }
    return calibration;
}

// Gives a key, with the parts of its move, the value in the settings. False if that does not fit.
static bool keep_setting(Tracker *tracker, Guess *guess, Key key, double tolerance) {
    const Guess settings = unknowns_of(tracker->evidence->settings);
    const bool is_off = !guess_has(guess, key);
    if (!guess_uses(&settings, key)) return false;

    Guess kept = unknowns_with(guess, key, settings.values[key]);
    for (Key part = key + 1; is_off && key > 0 && UNKNOWNS[part].part_of == key; part++)
        kept.values[part] = settings.values[part];

    if (!simplify_settles(tracker, &kept, 0, tolerance)) return false;
    *guess = kept;
    return true;
}

// Simplifies the guess, and finds what is known of it. It must follow all of this evidence.
static void conclude(Arena *arena, const Evidence *evidence, Calibration *calibration) {
    Tracker tracker = tracker_for(arena, evidence);
    calibration->tolerance = simplify_fit(&tracker, &calibration->guess);
    judge_keys(&tracker, calibration, ~(KeySet)0);

    Guess printed = calibration->guess;
    for (Key key = 0; key < PHYSICS_KEY_COUNT; key++)
        if (calibration->keys[key].certainty == CERTAINTY_NONE &&
            keep_setting(&tracker, &printed, key, calibration->tolerance))
            calibration->kept |= KEY_BIT(key);
    calibration->physics = unknowns_physics(&printed, evidence->settings);
}

const Calibration *calibration_fit(Arena *arena, const Evidence *evidence,
                                   const Calibration *earlier) {
    const double rate = evidence->settings->tick_rate;
    const Guess first =
        earlier ? unknowns_with_takeoff(&earlier->guess, true, rate) : proposals_first(evidence);
    const Fit fit =
        fit_search(arena, evidence, &first, ~(KeySet)0, budget_for(evidence, FIT_BUDGET));

    Calibration *calibration = NEW(arena, Calibration);
    calibration->evidence = *evidence;
    calibration->physics = *evidence->settings;
    calibration->match = fit.match;
    calibration->guess = fit.guess;
    if (fit.match.reach == 0) return calibration;

    const Evidence followed = evidence_cut(arena, evidence, fit.match.reach);
    conclude(arena, &followed, calibration);

    // What is reported of a fit is what a check of the printed physics will find.
    if (fit_holds(evidence, &fit))
        calibration->match = align(arena, evidence, &calibration->physics).match;
    return calibration;
}
