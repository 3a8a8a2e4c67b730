// The check of incomplete, which needs the other rules' results.
#pragma once

#include "rules/check.h"

// Reports what the rules have left unchecked.
void incomplete_check(Check *check);
