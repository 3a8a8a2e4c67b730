// What a level that can be won demands of the player, beyond its route.
#pragma once

#include "analysis/verdict.h"

// The route's hops, by index, that are proved to leave no way to the goal for a player who spends
// at most this many dashes on a hop. Each is judged as if the ones before were crossed.
// Sets `gave_up` if the budget ran out first.
Indexes difficulty_hops_over_budget(const Judgement *judgement, int32_t max_dashes, bool *gave_up);
// Whether a checkpoint was found one dashless hop aside from a surface, with one back. `*search`
// starts as NULL, and is kept between calls.
bool difficulty_checkpoint_aside(const Judgement *judgement, Search **search, int32_t surface);
// The route's hop, by index, past which no way is found with speeds and jump height cut by this
// fraction. A hop with a wide window is taken as crossed. NONE if a way is found. It rests on a
// search, and so is no proof. Sets `gave_up` if the budget ran out first.
int32_t difficulty_tight_hop(Judgement *judgement, double margin, bool *gave_up);
