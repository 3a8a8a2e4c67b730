// The entities of a layer, as objects.
#pragma once

#include "level/ldtk/ldtk_layer.h"

void ldtk_entities_add(const LdtkLayer *layer);
