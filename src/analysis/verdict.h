// The verdict on a level. The search says yes, the bound says no, and they take turns until one of
// them does or both have spent their budgets. docs/verdicts.md says what each verdict promises.
#pragma once

#include "analysis/judgement.h"

// The grid must outlive the result. With `unmodelled`, the level is never called impossible.
Judgement *verdict_judge(Arena *arena, Envelopes *envelopes, const World *world, bool unmodelled);
const char *verdict_name(Verdict verdict);
