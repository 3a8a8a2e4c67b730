// One try at going on from a moment: it chooses a run, is shown where that led, and chooses again.
#pragma once

#include "base/random.h"
#include "game/archive.h"

// What every walker goes by.
typedef struct {
    Random random;
    const Guide *guide;
    Buttons buttons; // that the game has
    double pace;     // the ticks that it takes to run a tile
    double stuck;    // from 0, while the search gets nearer, to 1
} Habits;

typedef enum {
    ERRAND_ROAM,
    ERRAND_WAIT,   // holds nothing while that leads somewhere, and then roams
    ERRAND_FOLLOW, // plays a script, and then roams
} Errand;

typedef struct {
    int32_t at; // a moment
    Errand errand;
    int32_t heading;
    int32_t runs;
    int32_t stale_runs; // since it last found anything
    int32_t boldness;   // in percent: how readily it presses a button that may cost something

    const Script *script; // to follow
    bool is_first;        // to do so, and so it goes to the end whatever it finds
    int32_t next_run, ticks_into_run;
} Walker;

Walker walker_roaming(Habits *habits, const Archive *archive, int32_t moment);
// From this tick of the script on.
Walker walker_following(int32_t moment, const Script *script, int32_t tick);
Run walker_choose(Walker *walker, Habits *habits, const Moment *now);
// Moves it on to the archive's last moment. False if it is no use to go on.
bool walker_arrive(Walker *walker, const Archive *archive, News news);
