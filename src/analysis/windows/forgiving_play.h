// Looks for the play of one hop that has the widest window.
//
// Each search stops at a window that is `enough`. One that falls short of that is the same as with
// no such limit.
#pragma once

#include "analysis/windows/hop_play.h"
#include "search/search.h"

// The best so far. A zeroed one has none.
typedef struct {
    bool landed;
    HopWindow window;
} Forgiving;

// Whether there is no need to look for a wider one.
bool forgiving_play_suffices(const Forgiving *best, int32_t enough);
// Tries these inputs, with each kind of steering, and with the presses moved. Returns whether they
// land.
bool forgiving_play_try(const HopTask *task, const Script *script, int32_t enough, Forgiving *best);
// Tries many plays with at most so many dashes. The search is restarted.
void forgiving_play_find(const HopTask *task, Search *search, int32_t dashes, int32_t enough,
                         Forgiving *best);
