// Where a level that cannot be won is broken. This is advice, worked out from the shape of the
// level and the envelope; only the verdict is proved.
#pragma once

#include "terrain/envelope.h"
#include "terrain/hop.h"

typedef struct BlockingHops BlockingHops;

// For every place, the chain of hops to a goal with the fewest that are too much for the player,
// and then the least shortfall.
BlockingHops *blocking_hops_new(Arena *arena, const Terrain *terrain, const Envelope *envelope);
// Whether no path of cells that are not solid joins a goal to the spawn.
bool blocking_hops_walled_in(const BlockingHops *chains);
// The first hop of the best chain out of the places marked in `inside`. False if there is none.
bool blocking_hops_way_out(const BlockingHops *chains, const bool *inside, Hop *hop);
// Adds the easiest chain between two places to `hops`. With NONE for `to`, it ends at a goal.
void blocking_hops_chain(Arena *arena, const BlockingHops *chains, int32_t from, int32_t to,
                         Hops *hops);
