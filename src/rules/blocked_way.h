// Puts into words what keeps the player from the goal, at the place that it turns on.
#pragma once

#include "rules/check.h"

// For a level that is proved impossible.
void blocked_way_report(Check *check);
// For an undecided one: adds to the last report what may be wrong with the doubtful hop.
void blocked_way_advise_on_doubt(Check *check);
// Adds to the last report where a hop would end: on a floor tile, or at a goal in the air.
void blocked_way_relate_target(Check *check, const Hop *hop);
