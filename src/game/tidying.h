// Takes the presses that do nothing out of a winning take.
#pragma once

#include "game/take.h"

// The result has won from a fresh load, as `take` must have. It stops trying once game_ticks() is
// past `budget`.
Take tidying_of(Arena *arena, Game *game, const Take *take, int64_t budget);
