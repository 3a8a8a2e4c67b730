// What is said of a level that was played in the user's own game.
#pragma once

#include "rules/check.h"

// For `unproven-goal`.
void in_game_check_goal(Check *check);
