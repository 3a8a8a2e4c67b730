// What findings get once the rules have made them: places, fingerprints and an order.
#pragma once

#include "rules/check.h"

void findings_finish(Check *check);
// By position.
void findings_sort(Findings *findings);
// Whether the entry of `ignore` for a finding gives its cell. One that sums up a flood is in many.
bool findings_is_ignored_by_cell(const Finding *finding);
// Whether one of them keeps the level from being played.
bool findings_any_fatal(const Findings *findings);
