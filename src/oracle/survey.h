// Which places of a level can be got to at all, whether or not they lead to the goal.
#pragma once

#include "oracle/verdict.h"

typedef enum { ACCESS_UNKNOWN, ACCESS_REACHED, ACCESS_NEVER } Access;

// For each of `places`: reached by a real play, ruled out by the bound, or neither.
Access *survey(const Judgement *judgement, const Indexes *places);
