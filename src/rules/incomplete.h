// The check of incomplete, which needs the other rules' results.
#pragma once

#include "rules/check.h"

// Reports what the rules have left unchecked.
void incomplete_check(Check *check);
// For another rule to report the omissions of one cause. Returns their rules in words, or NULL if
// there are none.
const char *incomplete_take_over(Check *check, OmissionCause cause);
