// The check of unused-ignore, which needs the other rules' results.
#pragma once

#include "rules/check.h"

// Reports the level's own `ignore` entries that silenced nothing. `ran` is by index in the
// settings' rules; an entry for a rule that did not get to run is given the benefit of the doubt.
void unused_ignore_check(Check *check, const bool *ran);
