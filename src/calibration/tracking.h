// Plays the recorded buttons under a guess, and compares the positions.
#pragma once

#include "calibration/evidence.h"

// How a play is kept near the recording. A free play that misses one ledge is wrong ever after, and
// says nothing more of the physics; a tethered one is wrong only there.
typedef struct {
    double gain;  // the share of an error that is put right after each tick
    double leash; // a larger error is put right at once
    double band;  // so much of an error is put down to rounding, and costs nothing
    double scale; // errors well above this count as outliers
} Tether;

typedef struct {
    const Evidence *evidence;
    Tether tether;
    int32_t horizon; // how many ticks a tethered play covers, through the traces in order
    int64_t steps;   // ticks played so far, which budgets count
    double *errors;  // room for least squares: KEY_COUNT + 1 rows of the horizon's x and y
} Tracker;

// How well a free play follows the recording.
typedef struct {
    Size errors;   // the largest along each axis,
    double error;  // and the larger of those
    int32_t reach; // how many ticks come before the first that is over a quarter of a tile out
    Status status; // of the play before that tick: whether it had died or won
    double stray;  // the error of that tick
} Match;

#define TRACKING_NO_LIMIT ((Size){INFINITY, INFINITY})

Tracker tracking_start(Arena *arena, const Evidence *evidence);
// A tether that leaves a play free for as long as it is nearly right.
Tether tracking_slack_tether(const Evidence *evidence);
// One that forgives a poor guess.
Tether tracking_tight_tether(const Evidence *evidence);
// The errors past which a play no longer follows the recording: a quarter of a tile.
Size tracking_stray_limits(const Evidence *evidence);
// The robust sum of a tethered play's errors; INFINITY if the guess cannot be played, or once the
// sum is past `limit`. `errors` may be NULL, or gets each tick's x and y.
double tracking_cost(Tracker *tracker, const Guess *guess, double limit, double *errors);
// Plays all the traces freely, or until an error is past its limit.
Match tracking_match(Tracker *tracker, const Guess *guess, Size limits);
// Sets the guess's origin so that the first tick has no error.
void tracking_anchor(const Evidence *evidence, Guess *guess);
// The world of a guess, and the player at its spawn. False if it cannot be played.
bool tracking_spawn(const Evidence *evidence, const Guess *guess, World *world, State *state);
