// One try at going on from a moment: it chooses a run, is shown where that led, and chooses again.
#pragma once

#include "game/archive.h"
#include "game/habits.h"

typedef enum {
    ERRAND_ROAM,     // at random
    ERRAND_APPROACH, // runs up to the end of the floor, and then leaps
    ERRAND_LEAP,     // as far as it can, until it is over a floor
    ERRAND_WAIT,     // holds nothing for a while, and then approaches
    ERRAND_RIDE,     // holds nothing for as long as it is carried
    ERRAND_FOLLOW,   // plays a script, and then roams
} Errand;

typedef struct {
    int32_t at; // a moment
    Errand errand;
    int32_t heading;
    int32_t runs;       // on this errand
    int32_t stale_runs; // since it last found anything
    int32_t extras;     // that it may still press
    double launch;      // the x from which to leap
    int32_t jump_runs;  // for which the jump is held
    bool leads;         // with an extra, just before the jump
    bool has_left_floor;

    const Script *script; // to follow
    bool is_first;        // to do so, and so it goes to the end whatever it finds
    int32_t next_run, ticks_into_run;
} Walker;

Walker walker_from(Habits *habits, const Archive *archive, Pick pick);
// From this tick of the script on.
Walker walker_following(int32_t moment, const Script *script, int32_t tick);
// Moves it on to the archive's last moment. False if it is no use to go on.
bool walker_arrive(Walker *walker, Habits *habits, const Archive *archive, News news);

static inline void walker_begin(Walker *walker, Errand errand) {
    walker->errand = errand;
    walker->runs = 0;
}
