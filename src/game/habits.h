// The chances and lengths that the search draws with these were tuned on the benchmark's levels.
// They decide how soon a way is found, and never whether it is one.
#pragma once

#include <math.h>

#include "base/random.h"
#include "game/guide.h"

// What every walker goes by.
typedef struct {
    Random random;
    const Grid *grid;
    const Guide *guide;
    Buttons buttons; // that the game has
    double pace;     // the ticks that it takes to run a tile
} Habits;

static inline bool habits_chance(Habits *habits, double percent) {
    return random_real(&habits->random, 0, 100) < percent;
}

// As long as it takes to run some distance between these.
static inline int32_t habits_ticks(Habits *habits, double least_tiles, double most_tiles) {
    const double tiles = random_real(&habits->random, least_tiles, most_tiles);
    return max_int((int32_t)lround(habits->pace * tiles), 1);
}
