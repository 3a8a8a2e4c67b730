// Drops the falls and jumps that can add nothing to a bound: those that can only end in a death
// that no one asks about, or on a surface that is already filled with as much SP. That is most of
// them.
#pragma once

#include "bound/flight.h"
#include "bound/reached.h"
#include "terrain/terrain.h"

typedef struct FallPruning FallPruning;

// NULL if the level has a move that the argument does not cover. The arguments must outlive it.
FallPruning *fall_pruning_new(Arena *arena, const Terrain *terrain, const World *world,
                              const Reached *reached, bool minds_death);
// Cuts off the ends of a flight, before step 4, that can get to nothing new. False if nothing is
// left. `ticks` is the bound's work so far, which decides when a map is worth drawing.
bool fall_pruning_trim(FallPruning *pruning, Flight *flight, int64_t ticks);
// In ticks.
int64_t fall_pruning_work(const FallPruning *pruning);
