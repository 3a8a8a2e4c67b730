// The hops of a route that have a narrow window, and no easier way round.
#pragma once

#include "analysis/judgement.h"

// By index in the route of a completable level. It rests on a search, and so is no proof.
Indexes hard_hops_find(Judgement *judgement, double min_window_ms);
