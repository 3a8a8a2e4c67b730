// Spares the bound the parts of a large level that cannot matter to a question.
//
// The coarse flood gives a graph of hops. Going back along it from the targets, the first surfaces
// that real play stands on are the frontier: every way to a target leaves from one of them. So the
// bound starts there, in any state and with every key, and goes no farther on the surfaces behind
// it.
#pragma once

#include "bound/coarse_flood.h"

typedef enum {
    ROLE_NONE,
    ROLE_HELD,   // real play gets there; a wrong guess is safe, and only costs proofs
    ROLE_TARGET, // the question is whether play can get there
} Role;

typedef struct {
    const Terrain *terrain;
    const World *world;
    CoarseFlood *flood; // of that world
    int32_t start;      // a surface, walked with `sp`; or a marker
    int32_t sp;
    Keys keys;
    const Role *roles; // by place
} FrontierQuestion;

// A bound that is ready to run. It reaches every target that a play from the start gets to, and
// finds every way to die or to leave the model; of other places it proves nothing. The frontier is
// drawn farther back at a higher precision. NULL if the graph alone would take over `max_ticks`.
//
// `behind`, if not NULL, gets the surfaces from which, in any state, play gets to no target that
// the bound does not.
Bound *frontier_bound(Arena *arena, const FrontierQuestion *question, BoundOptions options,
                      Indexes *behind);
