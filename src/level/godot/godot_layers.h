// The tile layers of a scene.
#pragma once

#include "level/godot/godot_cells.h"
#include "level/godot/godot_level.h"

// Reads the cells of every node that has some. The scenes that tiles place are added to the tree,
// and their cells are read in turn.
CellLayers godot_layers_read(Tree *tree);
void godot_layers_add(GodotLevel *level, const CellLayers *layers);
