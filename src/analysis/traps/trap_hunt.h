// One hunt for traps, for a player who holds given keys.
#pragma once

#include "analysis/traps/traps.h"

// Adds to `traps` those with no place in `reported`, and marks their places there. `keys` has, by
// place, those that the player is taken to hold. Returns others with which a play may get to a
// suspect that none gets to without.
Keys trap_hunt_run(const Judgement *judgement, const Keys *keys, Budget *budget, bool *reported,
                   Traps *traps);
