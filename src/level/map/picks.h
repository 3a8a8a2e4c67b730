// What a legend picks out of a whole map, and a walk over that as pieces to paint.
#pragma once

#include "level/map/matching.h"

// Matching and painting one map stop after this many steps.
enum { MAX_MAP_STEPS = 400000000 };

// Whether there is room for work that is sure to take `least` steps. If not, all are spent at once.
static inline bool steps_suffice(int64_t *steps, int64_t least) {
    if (*steps + least <= MAX_MAP_STEPS) return true;
    *steps += least;
    return false;
}

// These stand in one cell, whatever their size.
enum {
    POINT_KINDS =
        TILE_SPAWN | TILE_CHECKPOINT | TILE_PICKUP | TILE_ENCOUNTER | TILE_KEY | TILE_PORTAL_EXIT
};

typedef struct {
    Role role;
    bool known; // it is matched when a cell first uses it
} TileRole;

// Cells, with the right and the bottom excluded. A zeroed one is empty.
typedef struct {
    int32_t left, top, right, bottom;
} Window;

static inline Window window_of_cell(Cell cell) {
    return (Window){
        .left = cell.column, .top = cell.row, .right = cell.column + 1, .bottom = cell.row + 1};
}

// Of a window that lies in a grid.
static inline int32_t window_area(Window window) {
    if (window.left >= window.right || window.top >= window.bottom) return 0;
    return (window.right - window.left) * (window.bottom - window.top);
}

typedef struct {
    const Patch *patch;
    const TileRole *roles; // by the numbers in its cells
    Tiles kinds;           // of all its cells
    bool has_shapes;       // some cell is picked for its collision shapes
    Window drawn, picked;  // around the cells that are not empty, and those that have a kind
} PickedPatch;

typedef struct {
    const MapObject *object;
    Role role;
    Cell tile;     // where it stands, once it is painted as one of POINT_KINDS; else NONE
    Window around; // the tiles around it, once it is painted
} PickedObject;

typedef struct {
    const Map *map;
    VEC(PickedPatch) patches; // all of the map's
    VEC(PickedObject) objects;
    Tiles kinds;
    const TermUse *uses; // by each term's number in the legend
    int64_t steps;       // past MAX_MAP_STEPS, the rest is unfinished
} Picks;

Picks picks_make(Arena *arena, const Map *map, const Legend *legend);

// A part of a map that is all one kind: cells side by side, an object, or their collision shapes.
typedef struct {
    Tiles kind;
    Ties ties;
    const MapLayer *layer;
    PickedObject *object;     // NULL for tiles
    Rectangle cells;          // of tiles
    const Outlines *outlines; // NULL if it is `cells` itself; none for a point
    Point shift;              // of the outlines
    bool collides;            // only the outlines of this sort are meant:
    Collision sort;
} Piece;

static inline bool piece_has(const Piece *piece, const Outline *outline) {
    return !piece->collides || outline->one_way == (piece->sort == COLLISION_ONE_WAY);
}

typedef struct {
    Tiles kinds; // only these are visited
    void (*visit)(void *context, const Piece *piece);
    void *context;
} Visitor;

void picks_walk_patch(const PickedPatch *picked, Visitor visitor);
void picks_walk_object(PickedObject *picked, Visitor visitor);
void picks_walk(const Picks *picks, Visitor visitor);
// Where some of a patch's cells lie in the map.
Rectangle picks_rectangle(const Patch *patch, Window cells);
