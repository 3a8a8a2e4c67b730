// Levels that repeat each other, for the rule `duplicate-level`.
#pragma once

#include "lint/report.h"

// Gives each level that has an earlier twin the finding that waits for it.
void twins_report(Arena *arena, Report *report);
