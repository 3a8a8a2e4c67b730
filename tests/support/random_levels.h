// Seeded random levels, physics and play, for the property tests.
#pragma once

#include "base/random.h"
#include "support/support.h"

Physics skyline_physics(void);
// Any valid physics: odd tiles and hitboxes, tick rates from 30 to 240, slow and very fast.
Physics random_physics(Random *random);
// The same, pushed to where a proof is most easily wrong: long dashes, thin hazards, exact
// landings.
Physics harsh_physics(Random *random);
// Platforms, walls, pits, one-way floors and hazards, with a spawn that the hitbox fits.
Grid *random_grid(Random *random, const Physics *physics);
// The same, strewn with single tiles. The spawn may be blocked.
Grid *cluttered_grid(Random *random, const Physics *physics);
Grid *mirror_grid(const Grid *grid);
Physics mirror_physics(Physics physics);
// The grid as text, for a failure's message.
const char *draw_grid(const Grid *grid);

// Buttons that are held for a while, as a person's are.
typedef struct {
    Random *random;
    Buttons buttons;
    int ticks_left;
    bool climbs; // presses up and down too
} Masher;

Buttons mash(Masher *masher, const Physics *physics);
// How many cases a property test tries: `usual`, times $HOPLINT_TEST_SCALE if that is set.
int test_cases(int usual);
