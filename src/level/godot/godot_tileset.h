// What a TileSet says of a tile: its collision polygons, its custom data, or the scene that it is.
#pragma once

#include "level/godot/godot_cells.h"

typedef struct {
    Resource resource; // with no section if the node has no TileSet
    Point tile_size;
} GodotTileSet;

// That of a node with tiles. One that is not made of squares adds a problem.
GodotTileSet godot_tileset_of(Project *project, const Node *node);
// A tile, with polygons about the middle of its cell. One that the TileSet has lost has none.
MapTile godot_tileset_tile(Project *project, const GodotTileSet *tileset, TileId id);
// The reference to the scene that a tile places; it has no value for an ordinary tile.
Saved godot_tileset_scene(Project *project, const GodotTileSet *tileset, TileId id);
// What a tile's flip bits do, about the middle of its cell.
Transform godot_tileset_flips(TileId id);
// All the physics layers that any of its tiles could be on.
uint32_t godot_tileset_layers(Project *project, const GodotTileSet *tileset);
