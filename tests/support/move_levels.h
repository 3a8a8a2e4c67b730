// Gives random levels the moves beyond running, jumping and dashing.
#pragma once

#include "support/rough_levels.h"

// The moves that can be drawn, and a last turn for several of them at once.
enum { MOVE_TURNS = 13 };
// The first so many change only the controller.
enum { CONTROLLER_TURNS = 4 };

const char *turn_name(int turn);
// A copy of the world with the move of this turn, or with a mixture.
World with_moves(Random *random, const World *world, int turn);
