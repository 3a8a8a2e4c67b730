// The explorer looks for any play at all, where the planner's short list of tries has run out.
#pragma once

#include "search/play_tree.h"

// Goes on until the quest ends or the search has taken this many more steps. It can be resumed.
// Without `roaming`, it also stops when no hop is left to try.
void explore(Search *search, int64_t steps, bool roaming);
