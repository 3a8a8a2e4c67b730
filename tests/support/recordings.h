// Random games, and recordings of them, for the tests and the benchmark of calibration.
#pragma once

#include "calibration/calibration.h"
#include "support/random_levels.h"

// A game in pixels, with any of the controller's keys. Half of them have round numbers.
Physics recorded_physics(Random *random);
// A closed room with ledges, walls and one-way floors, and at times ladders and springs.
Grid *recorded_room(Random *random, Physics *physics);
// Random play, seen from a random point of the player and either way up. It ends early at a death.
// At times the spawn is a little off ours.
Trace recorded_play(Random *random, const World *world, int ticks, bool whole_pixels);
// The evidence of one trace, under default settings but for the tile and the tick rate.
Evidence recorded_evidence(const World *world, Trace trace);
