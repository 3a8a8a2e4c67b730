// All that the page draws of one level, as JSON: tiles, what can be reached, hops and recordings.
#pragma once

#include "lint/pack.h"

Sketcher sketch_level;
