// Which places of a level can be got to at all, whether or not they lead to the goal.
#pragma once

#include "analysis/budget.h"
#include "analysis/verdict.h"

typedef enum { ACCESS_UNKNOWN, ACCESS_REACHED, ACCESS_NEVER } Access;

// For each of `places`: reached by a real play, ruled out by the bound, or neither.
// Without `wants_never`, the bound is run only as long as it saves the search time.
Access *reachability_of(const Judgement *judgement, Budget *budget, const Indexes *places,
                        bool wants_never);
