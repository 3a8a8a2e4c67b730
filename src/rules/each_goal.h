// What the rules about the verdict say under `goal: all`.
#pragma once

#include "rules/check.h"

// Reports the goals that have this verdict. False unless every goal must be reachable, and the
// level was played.
bool each_goal_report(Check *check, Verdict verdict, bool unmodelled);
