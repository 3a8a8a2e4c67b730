// The tiles of a level. A cell is a set of kinds, since settings can put a marker on any tile.
#pragma once

#include <assert.h>
#include <stdatomic.h>
#include <stdbool.h>

#include "base/number.h"
#include "base/vec.h"

enum { MAX_COLUMNS = 65536, MAX_ROWS = 4096, MAX_CELLS = 4000000 };

typedef enum {
    TILE_EMPTY = 0,
    TILE_SOLID = 1 << 0,
    TILE_ONE_WAY = 1 << 1,
    TILE_HAZARD = 1 << 2,
    TILE_SPAWN = 1 << 3,
    TILE_CHECKPOINT = 1 << 4,
    TILE_GOAL = 1 << 5,
    TILE_ENCOUNTER = 1 << 6,
    TILE_PICKUP = 1 << 7,
    TILE_UNMODELLED = 1 << 8,
    TILE_LADDER = 1 << 9, // its top cell is also TILE_ONE_WAY; see grid_top_ladders()
    TILE_SPRING = 1 << 10,
    TILE_MOVING = 1 << 11,
    TILE_KEY = 1 << 12,
    TILE_DOOR = 1 << 13, // never TILE_SOLID, which it is only to a player without its key
    TILE_PORTAL = 1 << 14,
    TILE_PORTAL_EXIT = 1 << 15,

    TILE_FLOOR = TILE_SOLID | TILE_ONE_WAY,
    TILE_REFILL = TILE_SPAWN | TILE_CHECKPOINT,
    TILE_LINKED = TILE_KEY | TILE_DOOR | TILE_PORTAL, // these have a Link
} TileKind;

// Within this many tiles of an unmodelled tile, the game may do what the engine does not.
enum { UNMODELLED_REACH = 2 };

// A set of TileKind.
typedef uint16_t Tiles;

// From 0, with row 0 at the top.
typedef struct {
    int32_t column, row;
} Cell;

typedef VEC(Cell) Cells;
typedef VEC(Cells) CellGroups;

// A rectangle of cells, all sides included.
typedef struct {
    int32_t left, right, top, bottom;
} Box;

// Visits its cells in reading order. `break` only ends a row.
#define FOR_EACH_CELL(cell, box)                                                                   \
    for (Cell cell = {.row = (box).top}; (cell).row <= (box).bottom; (cell).row++)                 \
        for ((cell).column = (box).left; (cell).column <= (box).right; (cell).column++)

// What it takes to win.
typedef enum {
    GOAL_ANY,     // touch a goal
    GOAL_ALL,     // the same, and there must be a way to each
    GOAL_PICKUPS, // touch every pickup
    GOAL_OPEN,    // nothing wins
    GOAL_TOP,     // reach this edge
    GOAL_RIGHT,
    GOAL_BOTTOM,
    GOAL_LEFT,
} Goal;

// What may be true of a cell whose tiles only approximate a map's shapes. A cell with none of these
// is exactly its true shape.
typedef enum {
    DOUBT_SOLID = 1 << 0,  // a solid covers only a part of it
    DOUBT_FLOOR = 1 << 1,  // a floor, one-way or solid, runs through it or lies along only a part
                           // of its top; or is the top of a solid that does not fill it
    DOUBT_HAZARD = 1 << 2, // a hazard covers only a part of it
    DOUBT_GOAL = 1 << 3,   // a goal covers only a part of it
} Doubt;

// A set of Doubt.
typedef uint8_t Doubts;

// How many cells one of the editor's tiles is cut into. Both are 0 if tiles are not cut.
typedef struct {
    int32_t across, down;
} Cuts;

// A set of locks, a bit for each: those whose keys a player holds.
typedef uint32_t Keys;

enum { MAX_LOCKS = 32, MAX_LINKS = 255 };

#define ALL_KEYS UINT32_MAX

static inline int32_t keys_count(Keys keys) {
    return __builtin_popcount(keys);
}

static inline bool keys_within(Keys few, Keys many) {
    return (few & ~many) == 0;
}

// What ties a cell to others.
typedef struct {
    Keys locks; // that a key opens; or of a door, those of which any one opens it
    Cell exit;  // of a portal: the player appears there, as at a spawn
    bool press; // the portal is taken only by pressing up
} Link;

typedef struct {
    int32_t width, height;
    Tiles *tiles;   // row by row
    Doubts *doubts; // beside the tiles; NULL if all of them are exact
    // Beside the tiles, the index of each one's link. NULL if none is TILE_LINKED.
    uint8_t *link_of;
    VEC(Link) links;
    Cuts cuts;
    Cell spawn;
    Goal goal;
    // May be NULL. Once another thread sets it, every analysis of the grid ends as if its budget
    // were spent.
    const atomic_bool *abandoned;
} Grid;

static inline bool grid_is_abandoned(const Grid *grid) {
    return grid->abandoned && atomic_load_explicit(grid->abandoned, memory_order_relaxed);
}

static inline bool grid_holds(const Grid *grid, Cell cell) {
    return cell.column >= 0 && cell.column < grid->width && cell.row >= 0 &&
           cell.row < grid->height;
}

static inline int32_t grid_index(const Grid *grid, Cell cell) {
    return cell.row * grid->width + cell.column;
}
static inline Cell grid_cell(const Grid *grid, int32_t index) {
    return (Cell){index % grid->width, index / grid->width};
}

// Outside the grid is empty.
static inline Tiles grid_at(const Grid *grid, Cell cell) {
    return grid_holds(grid, cell) ? grid->tiles[grid_index(grid, cell)] : TILE_EMPTY;
}

static inline Doubts grid_doubts_at(const Grid *grid, Cell cell) {
    return grid->doubts && grid_holds(grid, cell) ? grid->doubts[grid_index(grid, cell)] : 0;
}

static inline const Link *grid_link_at(const Grid *grid, Cell cell) {
    assert(grid_at(grid, cell) & TILE_LINKED);
    return &ITEM(&grid->links, grid->link_of[grid_index(grid, cell)]);
}

// A cell's tiles, where a door is solid unless one of these keys opens it.
static inline Tiles grid_at_with(const Grid *grid, Cell cell, Keys keys) {
    const Tiles tiles = grid_at(grid, cell);
    const bool shut = (tiles & TILE_DOOR) && !(grid_link_at(grid, cell)->locks & keys);
    return shut ? tiles | TILE_SOLID : tiles;
}

// Whether the cell has a portal that takes whoever comes into it.
static inline bool grid_has_open_portal(const Grid *grid, Cell cell) {
    return (grid_at(grid, cell) & TILE_PORTAL) && !grid_link_at(grid, cell)->press;
}

// A cell's tiles, without the solid or floor that may not be there. A one-way floor is drawn at the
// nearer side of the cell that it runs through.
static inline Tiles grid_sure_at(const Grid *grid, Cell cell) {
    const Doubts here = grid_doubts_at(grid, cell);
    const Doubts above = grid_doubts_at(grid, (Cell){cell.column, cell.row - 1});

    Tiles tiles = grid_at(grid, cell);
    if (here & DOUBT_SOLID) tiles &= (Tiles)~TILE_SOLID;
    if ((here | above) & DOUBT_FLOOR) tiles &= (Tiles)~TILE_ONE_WAY;
    return tiles;
}

static inline bool grid_goal_is_edge(const Grid *grid) {
    return grid->goal >= GOAL_TOP;
}

static inline bool grid_is_cut(const Grid *grid) {
    return grid->cuts.across > 0;
}

// At least 1 each way.
static inline Cuts grid_cuts(const Grid *grid) {
    return grid_is_cut(grid) ? grid->cuts : (Cuts){.across = 1, .down = 1};
}

// UNMODELLED_REACH in cells.
static inline int32_t grid_unmodelled_reach(const Grid *grid) {
    return UNMODELLED_REACH * max_int(grid_cuts(grid).across, grid_cuts(grid).down);
}

static inline Box grid_box_of(Cell cell) {
    return (Box){.left = cell.column, .right = cell.column, .top = cell.row, .bottom = cell.row};
}

static inline Box grid_box_grown(Box box, int32_t by) {
    return (Box){.left = box.left - by,
                 .right = box.right + by,
                 .top = box.top - by,
                 .bottom = box.bottom + by};
}

// The kinds that a box has, as far as it lies in the grid.
static inline Tiles grid_kinds_in(const Grid *grid, Box box) {
    Tiles kinds = TILE_EMPTY;
    FOR_EACH_CELL (cell, box)
        kinds |= grid_at(grid, cell);
    return kinds;
}

static inline Box grid_box_around(Box a, Box b) {
    return (Box){.left = min_int(a.left, b.left),
                 .right = max_int(a.right, b.right),
                 .top = min_int(a.top, b.top),
                 .bottom = max_int(a.bottom, b.bottom)};
}

static inline bool cell_equals(Cell a, Cell b) {
    return a.column == b.column && a.row == b.row;
}

// One of the four cells that share a side with this one.
static inline Cell cell_beside(Cell cell, int32_t side) {
    return (Cell){cell.column + (side == 1) - (side == 3), cell.row + (side == 2) - (side == 0)};
}

Grid grid_make(Arena *arena, int32_t width, int32_t height);
// Makes a one-way floor of the top of each ladder. Whoever draws ladders calls it afterward.
void grid_top_ladders(Grid *grid);
// The first index from `from` up to `end` whose cell has one of `kinds`; `end` if there is none.
int32_t grid_next(const Grid *grid, int32_t from, int32_t end, Tiles kinds);
bool grid_has(const Grid *grid, Tiles kinds);
// The cells that have one of `kinds`, in reading order.
Cells grid_find(Arena *arena, const Grid *grid, Tiles kinds);
// Those cells, and the ones with any of `doubts`, in groups that touch by a side. Each group starts
// with its first in reading order.
CellGroups grid_groups(Arena *arena, const Grid *grid, Tiles kinds, Doubts doubts);

// The editor's tile that a cell lies in, and the cells of a tile. Either may be outside the grid.
Cell grid_tile_of(const Grid *grid, Cell cell);
Box grid_cells_of(const Grid *grid, Cell tile);
// A number that the cells of one tile share. A marker is known by it.
int32_t grid_tile_key(const Grid *grid, Cell cell);

// A hash of the grid, or of its mirror image.
uint64_t grid_shape(const Grid *grid, bool mirrored);
