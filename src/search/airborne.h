// The part of a manoeuvre from its launch to its landing.
#pragma once

#include "search/manoeuvre.h"

// Plays on until the player stands, holds a ladder, is thrown or carried off, or the play ends.
void airborne_fly(Outcome *outcome, int32_t from, int32_t to, const Manoeuvre *manoeuvre);
