// A map changes with its tilesets, templates, rooms and instanced scenes, so a hook that is given
// one of those must lint the map.
#pragma once

#include "lint/discover.h"

// Adds to a finished discovery the maps that use one of these files.
void dependents_discover(Discovery *discovery, const Strings *changed);
