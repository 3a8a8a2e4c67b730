#include "calibration/calibration.h"

#include "calibration/fit.h"
#include "calibration/least_squares.h"
#include "calibration/proposals.h"
#include "calibration/simplify.h"

// In ticks played. A long recording gets more, so that it can still be played often enough.
enum { FIT_BUDGET = 18000000, CHECK_BUDGET = 1500000, BUDGET_TICKS = 1500 };
// A longer recording is refitted on its start, though it is always matched in full.
enum { MOST_REFITTED_TICKS = 4000 };

static int64_t budget_for(const Evidence *evidence, int64_t usual) {
    return usual * clamp_int(evidence->ticks, BUDGET_TICKS, 10 * BUDGET_TICKS) / BUDGET_TICKS;
}

// Fits only how the recordings lie on the level.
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
    // Least squares does not find a rival's least error, so one that is refitted gets some room.
    const Tolerance tolerance =
        loose ? tolerance_widened(calibration->tolerance) : calibration->tolerance;
    for (Key key = 0; key < PHYSICS_KEY_COUNT; key++)
        calibration->keys[key] = certainty_of(tracker, &calibration->guess, key, loose, tolerance);
}

// It has the physics of the settings, and knows nothing of its keys yet.
static Calibration *begin(Arena *arena, const Evidence *evidence, const Fit *fit) {
    Calibration *calibration = NEW(arena, Calibration);
    calibration->evidence = *evidence;
    calibration->physics = *evidence->settings;
    calibration->match = fit->match;
    calibration->guess = fit->guess;
    return calibration;
}

const Calibration *calibration_check(Arena *arena, const Evidence *evidence) {
    const Fit fit = align(arena, evidence, evidence->settings);
    Calibration *calibration = begin(arena, evidence, &fit);
    calibration->tolerance = (Tolerance){.error = tracking_stray_limits(evidence)};

    if (calibration_holds(calibration)) {
        Tracker tracker = tracker_for(arena, evidence);
        judge_keys(&tracker, calibration, 0);
    }
    return calibration;
}

// A key that is moot here may matter in another level, or with a move that is kept.
static bool is_left_open(const Calibration *calibration, Key key) {
    const Certainty certainty = calibration->keys[key].certainty;
    const bool matters_elsewhere = UNKNOWNS[key].tiles || key == KEY_AIR_DRAG;
    return certainty == CERTAINTY_NONE || (certainty == CERTAINTY_MOOT && matters_elsewhere);
}

// Gives a key, with the parts of its move, the value in the settings. False if that does not fit.
static bool keep_setting(Tracker *tracker, Guess *guess, Key key, Tolerance tolerance) {
    const Guess settings = unknowns_of(tracker->evidence->settings);
    const bool is_off = !guess_has(guess, key);
    if (!guess_uses(&settings, key)) return false;

    Guess kept = unknowns_with(guess, key, settings.values[key]);
    if (key == KEY_JUMP_SPEED)
        kept.values[KEY_TAKEOFF_GRAVITY] = settings.values[KEY_TAKEOFF_GRAVITY];
    for (Key part = key + 1; is_off && key > 0 && UNKNOWNS[part].part_of == key; part++)
        kept.values[part] = settings.values[part];

    if (!tolerance_admits(tracker, tolerance, &kept, 0)) return false;
    *guess = kept;
    return true;
}

// The search stopped as soon as it was near enough, and may get nearer.
static void polish(Tracker *tracker, const Fit *fit, Calibration *calibration) {
    Guess refined = fit->guess;
    least_squares_refine(tracker, &refined, least_squares_keys(ALONG_BOTH), 4);
    const bool is_nearer =
        tolerance_admits(tracker, (Tolerance){.error = fit->match.errors}, &refined, 0);
    calibration->guess = is_nearer ? refined : fit->guess;
    calibration->tolerance = tolerance_of_free_play(tracker, &calibration->guess);
}

// What follows the recordings the longest may be bent to do so, and knows nothing of the rest.
static void polish_nearest(Tracker *tracker, const Fit *fit, Calibration *calibration) {
    tracker->tether = tracking_tight_tether(tracker->evidence);
    calibration->guess = fit->nearest;
    least_squares_refine(tracker, &calibration->guess, least_squares_keys(ALONG_BOTH), 8);
    calibration->tolerance = tolerance_of_tethered_play(tracker, &calibration->guess);
}

// Simplifies the fit, and finds what is known of it.
static void conclude(Arena *arena, const Fit *fit, Calibration *calibration) {
    const Evidence *evidence = &calibration->evidence;
    Tracker tracker = tracker_for(arena, evidence);
    if (fit_holds(evidence, fit))
        polish(&tracker, fit, calibration);
    else
        polish_nearest(&tracker, fit, calibration);

    simplify_fit(&tracker, calibration->tolerance, &calibration->guess);
    judge_keys(&tracker, calibration, ~(KeySet)0);

    Guess printed = calibration->guess;
    for (Key key = 0; key < PHYSICS_KEY_COUNT; key++)
        if (is_left_open(calibration, key) &&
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

    Calibration *calibration = begin(arena, evidence, &fit);
    if (fit.match.reach == 0) return calibration;
    conclude(arena, &fit, calibration);

    // What is reported of a fit is what a check of the printed physics will find.
    if (fit_holds(evidence, &fit))
        calibration->match = align(arena, evidence, &calibration->physics).match;
    return calibration;
}
