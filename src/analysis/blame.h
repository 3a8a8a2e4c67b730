// Where a level that was not won goes wrong. This is advice; only the verdict is proved.
#pragma once

#include "analysis/judgement.h"
#include "analysis/stages.h"

// Fills in what blocks the way. `bound` is the one that ruled out a win in `world`, which `stages`
// searched. It is run on from there, so it proves nothing afterward.
void blame_impossible(Judgement *judgement, const World *world, const Stages *stages, Bound *bound,
                      Budget *budget);
// Fills in the first thing that the search did not get past.
void blame_undecided(Judgement *judgement, const Stages *stages);
