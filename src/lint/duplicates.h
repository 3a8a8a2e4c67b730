// Levels that repeat each other, for the rule `duplicate-level`.
#pragma once

#include "lint/report.h"

// Gives each level that repeats an earlier one the finding that waits for it.
void duplicates_report(Arena *arena, Report *report);
