// The buttons that a walker presses on each errand.
#pragma once

#include "game/walker.h"

Run errands_next_run(Walker *walker, Habits *habits, const Moment *now);
