// The IntGrid values and the tiles of a layer, as patches.
#pragma once

#include "level/ldtk/ldtk_layer.h"

void ldtk_cells_add_values(const LdtkLayer *layer);
// `of_int_grid`: rules drew the tiles, to show the layer's values.
void ldtk_cells_add_tiles(const LdtkLayer *layer, bool of_int_grid);
