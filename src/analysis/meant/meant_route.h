// The route that the designer meant: through the cells that the level names, and past as many
// checkpoints and drawn encounters as can be had without turning back.
#pragma once

#include "analysis/judgement.h"

// Replaces the route of a completable level, and sets its `itinerary` and `via_miss`. `tiles` is
// the level in the editor's tiles, in which `via` counts.
void meant_route_choose(Judgement *judgement, const Grid *tiles, const Cells *via);
