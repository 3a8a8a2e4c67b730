// Chooses how many cells each tile is cut into, so that a map's shapes are exact if they can be.
#pragma once

#include "level/map/placing.h"

// At least 1 each. The placer must have cuts of 1, and the inset that hazard tiles get if tiles are
// cut.
Cuts cutting_choose(const Picks *picks, Placer *placer);
