// The cells of a TileMapLayer, or of each layer of a TileMap.
#pragma once

#include "level/godot/godot_tree.h"

// Which tile a cell holds. In a collection of scenes, `alternative` picks the scene.
typedef struct {
    uint16_t source, atlas_x, atlas_y, alternative;
} TileId;

typedef struct {
    int16_t x, y;
    TileId tile;
} PaintedCell;

typedef struct {
    Node *node;
    Slice name; // empty for a TileMapLayer, and for a layer of a TileMap that has none
    bool enabled;
    VEC(PaintedCell) cells; // each place once
} CellLayer;

typedef VEC(CellLayer) CellLayers;

// Adds the layers of a node that has tiles.
void godot_cells_read(Project *project, Node *node, CellLayers *layers);
