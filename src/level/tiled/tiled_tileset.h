// Tilesets, and the way from a gid to its tile.
//
// A gid is a tile's number within one map or template. It belongs to the tileset with the greatest
// `firstgid` that is not above it, and its top four bits are flips.
#pragma once

#include "base/table.h"
#include "level/tiled/tiled_file.h"

// What a tileset says of one tile.
typedef struct {
    Strings classes;
    Properties properties;
    Point size;         // of its image
    Outlines collision; // from the top left of its image
} TiledTile;

typedef struct TiledTileset {
    const char *name;
    bool foreign;
    Point tile_size;
    Point offset;      // by which its tiles are drawn
    Point anchor;      // where an object's position lies in its box, from (0, 0) to (1, 1)
    bool fills_cell;   // its tiles are drawn at the size of the map's grid, and not at their own
    bool keeps_aspect; // when they are drawn at another size
    VEC(TiledTile) tiles;
    Table index_by_id;
} TiledTileset;

// What a gid stands for.
typedef struct {
    const TiledTileset *tileset;
    TiledTile tile;
    uint32_t id;
    bool transposed, flipped_across, flipped_down; // in this order
} TiledUse;

// Reads those that a map or template lists, so that any fault in them is reported.
void tiled_tileset_read_all(TiledFile *file);
// Whether it is no tile, whatever its flips.
bool tiled_tileset_is_empty(uint32_t gid);
// False if none of the file's tilesets has the gid.
bool tiled_tileset_find(TiledFile *file, uint32_t gid, TiledUse *use);
Traits tiled_tileset_traits(const TiledUse *use);
// Takes the tile's image to where it is drawn, in a box of this size whose bottom left is (0, 0).
Transform tiled_tileset_transform(const TiledUse *use, Point size);
