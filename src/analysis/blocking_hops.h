// Where a level that cannot be won is broken. This is advice, worked out from the shape of the
// level and the envelope; only the verdict is proved.
#pragma once

#include "terrain/envelope.h"
#include "terrain/hop.h"

typedef struct Chains Chains;

// For every place, the chain of hops to a goal with the fewest that are too much for the player,
// and then the least shortfall.
Chains *chains_new(Arena *arena, const Terrain *terrain, const Envelope *envelope);
// Whether no path of cells that are not solid joins a goal to the spawn.
bool chains_walled_in(const Chains *chains);
// The first hop of the best chain out of the places marked in `inside`. False if there is none.
bool chains_way_out(const Chains *chains, const bool *inside, Hop *hop);
