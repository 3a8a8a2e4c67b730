// A level as the hitbox meets it: for each row, the exact positions at which it overlaps each kind
// of tile, and from those the surfaces it can stand on. It depends on the sizes and edges of the
// physics but on none of its speeds.
#pragma once

#include "base/table.h"
#include "engine/moves.h"
#include "engine/step.h"
#include "terrain/spans.h"

enum {
    TILE_MARKER = TILE_SPAWN | TILE_CHECKPOINT | TILE_GOAL | TILE_PICKUP | TILE_KEY,
    TILE_FIXTURE = TILE_LADDER | TILE_SPRING | TILE_PORTAL | TILE_PORTAL_EXIT,
};

// Somewhere that a hop starts or ends: a surface; or a marker or fixture, taken as if a floor lay
// under it. A fixture is a ladder from top to foot, or one tile of a spring, a portal or an exit.
typedef struct {
    Span x;              // where the hitbox stands on it, overlaps it, or can hold it
    int32_t row;         // of the floor
    int32_t first, last; // columns
    // Of a surface:
    Indexes markers; // those that the player touches while standing on it
    Tiles bears;     // their kinds, and TILE_PORTAL if a portal may be overlapped there
    // Of a marker or fixture:
    Tiles kind;
    int32_t surface; // one that bears it; NONE for a fixture
    int32_t top;     // its first row of cells
    int32_t exit;    // of a portal: the fixture that it leads to
} Place;

// The x at which the hitbox overlaps such tiles in one row.
typedef struct {
    Spans solid, floor, hazard;
} Barriers;

// Cells in a row that act as one: of a ladder, spring, portal, key, door or moving area.
typedef struct {
    Span overlap; // the x at which the hitbox overlaps them
    Span x;       // the same; but for a ladder, where it is held, with room for rounding
    TileKind kind;
    const Link *link; // NULL unless it is TILE_LINKED
    int32_t place;    // or the index of a moving area; NONE for a door
} Fitting;

typedef VEC(Fitting) Fittings;

typedef struct {
    Spans solid, hazard, marker; // x
    Spans floor;                 // with the tops of doors
    Spans door;
    Fittings fittings;              // from left to right
    Barriers sure;                  // those that hold however the shapes are rounded; no doors
    Spans loose_solid, loose_floor; // and the cells where there may be more, or less
    Span overlap, harm, rest;       // y
    int32_t first_surface, end_surface;
    Tiles kinds;   // all that the row has
    Doubts doubts; // the same
} TerrainRow;

typedef struct {
    World world;
    Span x;       // beyond this, one position is as good as another
    Span x_alive; // not past a side that kills
    TerrainRow *rows;
    // The surfaces in reading order, then the markers in reading order, then the fixtures.
    VEC(Place) places;
    int32_t surface_count;
    Table marker_by_tile, fixture_by_tile;
    CellGroups moving_areas;
    Keys locks; // that have a key or a door
    int32_t spawn;
    int32_t edge_goal; // where the goal is an edge, a marker that stands for all of it; else NONE
    Tiles kinds;       // all that the grid has
    Doubts doubts;     // the same
} Terrain;

// Rows are kept this far beyond the top and the bottom of the grid.
enum { TERRAIN_MARGIN = 1 };

// Whether there are too many surfaces and markers to keep track of, by a quick count.
bool terrain_too_big(const Grid *grid);
Terrain terrain_make(Arena *arena, const World *world);

// The row, which must be within TERRAIN_MARGIN of the grid.
static inline const TerrainRow *terrain_row(const Terrain *terrain, int32_t row) {
    assert(row >= -TERRAIN_MARGIN && row < terrain->world.grid->height + TERRAIN_MARGIN);
    return &terrain->rows[row + TERRAIN_MARGIN];
}
static inline const Place *terrain_place(const Terrain *terrain, int32_t place) {
    assert(place >= 0 && place < terrain->places.count);
    return &terrain->places.items[place];
}
static inline bool terrain_is_surface(const Terrain *terrain, int32_t place) {
    return place < terrain->surface_count;
}
static inline bool terrain_is_fixture(const Terrain *terrain, int32_t place) {
    return terrain_place(terrain, place)->kind & TILE_FIXTURE;
}
// Whether a play can go on from there as it was left: a surface or a fixture.
static inline bool terrain_is_station(const Terrain *terrain, int32_t place) {
    return terrain_is_surface(terrain, place) || terrain_is_fixture(terrain, place);
}
static inline Cell terrain_marker_cell(const Place *marker) {
    return (Cell){marker->first, marker->row - 1};
}

// The first of a row's fittings that the hitbox overlaps at or after `x`; else their count.
static inline int32_t terrain_seek_fitting(const TerrainRow *row, double x) {
    int32_t low = 0, high = row->fittings.count;
    while (low < high) {
        const int32_t middle = (low + high) / 2;
        if (row->fittings.items[middle].overlap.high < x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

// Visits those of a row's fittings that the hitbox may overlap within a span.
#define FOR_EACH_FITTING(fitting, row, span)                                                       \
    for (const Fitting *fitting =                                                                  \
             (row)->fittings.items ? (row)->fittings.items + terrain_seek_fitting(row, (span).low) \
                                   : NULL;                                                         \
         fitting && fitting != (row)->fittings.items + (row)->fittings.count &&                    \
         fitting->overlap.low <= (span).high;                                                      \
         fitting++)

// The first surface of a row that ends at or after `x`; the row's end_surface if there is none.
int32_t terrain_seek(const Terrain *terrain, int32_t row, double x);
// The surface under a grounded, living player, or NONE.
int32_t terrain_surface_under(const Terrain *terrain, const State *state);
// The marker that is, or may be, in a cell; or NONE.
int32_t terrain_marker_at(const Terrain *terrain, Cell cell);
// The surface that takes in a floor tile; else the marker above it, or NONE.
int32_t terrain_place_at(const Terrain *terrain, Cell floor);
// Where a hop to this marker lands: the surface that bears it, else the marker itself.
int32_t terrain_home(const Terrain *terrain, int32_t marker);
// The moves that this level gives the player of a world, which may differ from its own in speeds.
Moves terrain_moves(const Terrain *terrain, const World *world);
// Whether a player who goes on from a place can do so with full SP.
bool terrain_refills(const Terrain *terrain, int32_t place);
// The kind of marker that wins.
Tiles terrain_prize(const Terrain *terrain);

// Whether the doors let a player with these keys stand on a surface.
bool terrain_stands(const Terrain *terrain, int32_t surface, Keys keys);

typedef enum {
    END_DROP,
    END_WALL,
    END_DEATH,
    END_ONWARD,  // to the next surface of the same floor
    END_CARRIED, // by a spring or a portal
} SurfaceEnd;

// What a player meets by walking to the left (-1) or right (1) end of a surface.
SurfaceEnd terrain_end(const Terrain *terrain, int32_t surface, int32_t direction, Keys keys);
