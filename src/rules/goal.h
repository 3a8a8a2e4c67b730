// What the rules about the verdict share.
#pragma once

#include "rules/check.h"

// Adds to the last report where a hop would end: on a floor tile, or at a goal in the air.
void goal_relate_target(Check *check, const Hop *hop);
