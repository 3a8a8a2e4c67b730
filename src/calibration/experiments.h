// Calibrates against the game itself: plays it, fits, and plays what the fit leaves open.
#pragma once

#include "calibration/calibration.h"
#include "game/game.h"

// `fits` is false for a check of the settings. NULL if the game has a fault, or else with
// `*trouble` set if no play lasted a tick.
const Calibration *experiments_run(Arena *arena, Game *game, GameLevel level,
                                   const Physics *settings, const Grid *grid, bool fits,
                                   const char **trouble);
