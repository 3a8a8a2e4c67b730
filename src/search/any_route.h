// Looks for any play at all, where the short list of tries of cheapest_first.h has run out.
#pragma once

#include "search/search.h"

// Goes on until the quest ends or the search has taken this many more steps. It can be resumed.
// Without `random_play`, it also stops when no hop is left to try.
void any_route_explore(Search *search, int64_t steps, bool random_play);
// Forgets its leads, and keeps their room: a search may be restarted at every surface of a level.
void any_route_forget(Search *search);
