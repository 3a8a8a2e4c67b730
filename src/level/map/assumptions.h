// Settles what a map's file leaves open: which physics layers stop the player, and what to do with
// things that the game may move.
#pragma once

#include "config/settings.h"
#include "level/map/picks.h"

// Takes out of `picks` the floors and walls that the player cannot rely on, and adds the paths of
// moving things as unmodelled. Each assumption goes in `notes`. Returns whether one of them could
// matter anywhere, so that nothing can be proved impossible.
bool assumptions_apply(Arena *arena, Picks *picks, const Settings *settings, Problems *notes);
