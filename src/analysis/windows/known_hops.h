// The same hop recurs all through a pack. Whether it has a wide window is found once, on a copy of
// its surroundings beyond which everything kills, and kept by what that copy holds. So the answer
// never depends on what was linted before.
#pragma once

#include "analysis/judgement.h"

// For one level, and one width of window.
typedef struct {
    const Judgement *judgement;
    int32_t enough;      // ticks
    int32_t back, ahead; // columns that are copied, from the take-off and the landing on
    int32_t above;       // rows, over the take-off
    uint64_t hash;       // of these and the physics
} KnownHops;

KnownHops known_hops_for(const Judgement *judgement, int32_t enough);
// Whether a plain play with so many dashes is known to have such a window. False says nothing.
// `if_common` gives false, at little cost, for surroundings that have not come up before; so a
// caller must ask again without it before calling a hop narrow.
bool known_hops_is_fair(const KnownHops *known, const RouteHop *leg, int32_t dashes,
                        bool if_common);
