// Puts into words a door that blocks the way to the goal.
#pragma once

#include "rules/check.h"

// `door` is one of its cells. Each door is reported once.
void doors_report(Check *check, Cell door);
// The same for a door that is in the way of a hop. False if there is none. A door whose key can be
// taken counts only if the hop is `in_reach`.
bool doors_report_on_hop(Check *check, const Hop *hop, bool in_reach);
