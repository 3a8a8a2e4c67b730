// Warns of levels that were played with a preset's numbers in place of the game's.
#pragma once

#include "lint/discover.h"
#include "lint/report.h"

// The report's files must be the discovery's jobs, in order.
void borrowed_physics_report(Arena *arena, const Discovery *discovery, Report *report);
