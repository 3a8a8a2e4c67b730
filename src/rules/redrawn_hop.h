// Tries a change to a hop, by playing it on a copy of the hop's surroundings.
#pragma once

#include "rules/check.h"

typedef struct {
    int32_t lower;  // rows that come off the target
    int32_t narrow; // columns that come out of the gap
    int32_t dashes; // the most to spend
} Redrawing;

// Whether a player with the physics `weak` is found to land it, and it is fair to the real one.
bool redrawn_hop_lands(const Check *check, const Physics *weak, const Hop *hop,
                       Redrawing redrawing);
// Whether a hop that is drawn in `grid` has the window that `hard-hop` asks for. While that is a
// note, any will do.
bool redrawn_hop_is_fair(const Check *check, const Grid *grid, Cell takeoff, Cell landing,
                         int32_t dashes);
