// All that the page draws of one level, as JSON: tiles, what can be reached, hops and recordings.
#pragma once

#include "base/json.h"
#include "lint/pack.h"

Sketcher sketch_level;
// A window as the page reads it; null where there is no press to time.
json_t *sketch_window(Leeway window);
