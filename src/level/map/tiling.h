// Where a map's grid of tiles lies among its pixels, and how big it is.
#pragma once

#include "engine/physics.h"
#include "level/map/picks.h"

// A length of less than this many tiles is taken for an error of rounding in the editor.
#define TILING_SLACK (1.0 / 4096)

// How far from the map's origin a picked shape may lie, in tiles.
enum { MAX_TILE_DISTANCE = 10000000 };
// The corners of picked collision shapes, counted for each cell that has them.
enum { MAX_TILE_POINTS = 40000000 };

typedef struct {
    Point corner;          // the top left of the first tile
    Size tile;             // in pixels
    int32_t width, height; // in tiles
    const Patch *ground;   // which gave the tile's size; NULL if the map did
} Tiling;

// False, with a problem, if the map is too big or holds a number that cannot be used.
bool tiling_make(Arena *arena, const Picks *picks, const Physics *physics, Tiling *tiling,
                 Problems *problems);

// In tiles from the grid's top left.
static inline Point tiling_point(const Tiling *tiling, Point pixels) {
    return (Point){.x = (pixels.x - tiling->corner.x) / tiling->tile.width,
                   .y = (pixels.y - tiling->corner.y) / tiling->tile.height};
}

// The tiles that a rectangle overlaps, even those outside the grid.
Window tiling_window(const Tiling *tiling, Rectangle pixels);
// The tile just above a foot, which may be outside the grid.
Cell tiling_over_foot(const Tiling *tiling, Point pixels);
// The tiles around what is painted of an object. For a half plane, that is the whole grid.
Window tiling_object(const Tiling *tiling, const PickedObject *picked);
// Whether each of the patch's cells is exactly one tile.
bool tiling_fits(const Tiling *tiling, const Patch *patch);
