// A manoeuvre is one way to try a hop: a run-up, the timing of the buttons, and how to steer.
#pragma once

#include "search/steering.h"

// For `taps`: as many as put the last foothold nearest to the launch.
enum { BEST_TAPS = -1 };
// For `runway`: the player goes on from where they are.
enum { NO_RUN_UP = -1 };

// Where the player steers after each wall jump.
typedef enum { WALLS_UNUSED, WALLS_ACROSS, WALLS_BACK } WallPlan;

typedef struct {
    Timing timing;
    int32_t direction; // of the run-up
    double launch;     // the x that the run-up must not pass
    double runway;     // its length; 0 starts from a stand at the launch
    int32_t taps;      // single ticks of walking first, which shift the run-up by less than a step
    double via;        // an x to steer at first,
    int32_t via_ticks; // for this long
    int32_t side;      // keep left (-1) or right (1) of the target while below it; or 0
    double depth;      // how far onto the target to aim
    int32_t then;      // the surface to steer at once a marker in the air is touched
    double rung;       // on a ladder: the y to climb to first
    bool bounces;      // on a spring: fall back onto it first, which throws the player from higher
    bool drops;        // through the floor
    WallPlan walls;    // while below the target
} Manoeuvre;

typedef struct {
    Play play;
    int32_t station; // where the player is afterward, or NONE
    bool arrived;    // the hop has done what it was for
    bool touched;    // the target, if it is a marker
    double miss;     // how near the flight came to the target
} Outcome;

// Plays on from a node that is at `from`, and tells the search of anything useful.
Outcome manoeuvre_play(Search *search, int32_t node, int32_t from, int32_t to,
                       const Manoeuvre *manoeuvre);
