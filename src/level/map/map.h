// A map as its editor saved it, in terms that all editors share. A format's folder fills one in and
// knows nothing of legends. Selectors then say what each tile and object is, and it is painted into
// a grid.
//
// Lengths are the map's own pixels, and y grows downward. Ranges are in the map's own file: what
// comes from another file has the range that names that file.
#pragma once

#include "base/source.h"
#include "engine/grid.h"
#include "level/map/rectangle.h"

typedef VEC(Point) Points;

// Takes (x, y) to (xx * x + xy * y + dx, yx * x + yy * y + dy).
typedef struct {
    double xx, xy, yx, yy, dx, dy;
} Transform;

typedef enum {
    OUTLINE_POLYGON, // closed, in either direction, and perhaps concave
    OUTLINE_CURVE,   // a polygon that stands for an ellipse or a capsule
    OUTLINE_LINE,    // open, and with no thickness
    OUTLINE_BEYOND,  // all that lies to the right of the endless line from one point to another
} OutlineKind;

typedef struct {
    OutlineKind kind;
    Points points;
    bool one_way;     // of a collision shape
    uint32_t layers;  // the physics layers of a collision shape, a bit each; 0 if there are no such
    int32_t unplaced; // 1 + an index in the map's `unplaced`; or 0
} Outline;

typedef VEC(Outline) Outlines;

// A value as the editor shows it: `true`, `3`, `lava`. A list gives one for each of its items.
typedef struct {
    const char *name, *value;
} Property;

typedef VEC(Property) Properties;

typedef enum { TILE_ID_NONE, TILE_ID_NUMBER, TILE_ID_ATLAS } TileIdKind;

// All that a selector can ask of a tile or an object, but for its layer. Any text may be NULL.
typedef struct {
    const char *name;
    Strings classes; // its class or type, and any other that it answers to
    const char *tileset;
    TileIdKind id_kind;
    int64_t id; // within the tileset
    Cell atlas;
    int32_t value; // in an IntGrid; else 0
    const char *value_name;
    Properties properties; // with those that it inherits and does not override
    const char *scene;     // from the root of the game, without `res://`
    Strings groups;
    bool is_artwork; // drawn over an IntGrid by its rules, so `layer` alone does not select it
    bool foreign;    // some of it is from a file outside the project, so none of it may be shown
} Traits;

typedef struct {
    const char *name;
    Strings parents;       // the groups or nodes that it lies in, from the outermost
    Properties properties; // which its tiles and objects have, unless they set their own
    Range range;
    bool foreign;
} MapLayer;

// One way in which a tile is used. Each flip of a tile is another.
typedef struct {
    Traits traits;
    Outlines collision; // from the top left of its cell, with flips and offsets applied
} MapTile;

typedef VEC(MapTile) MapTiles;

typedef struct Patch Patch;

// A rectangle of a layer's cells: a whole layer, or one chunk of it.
struct Patch {
    const MapLayer *layer;
    Point corner; // the top left of its first cell
    double cell_width, cell_height;
    Cell first; // the editor's own x and y of that cell
    int32_t width, height;
    const MapTiles *palette; // patches may share one
    const int32_t *cells;    // row by row: 0 is empty, and any other is 1 + an index in the palette

    // Where a cell is written. NULL if cells have no places of their own.
    Range (*cell_range)(const Patch *patch, const Source *source, int32_t index);
    const void *layout; // the format's own data, for `cell_range`
};

// An object, an entity or a node.
typedef struct {
    const MapLayer *layer;
    Traits traits;
    Range range;
    Point position;     // the editor's own x and y, as it shows them
    Point foot;         // the middle of its bottom edge; for a point, the point
    Outlines shape;     // what it covers; none for a point
    Outlines collision; // its tile's or its body's collision shapes

    uint32_t mask; // the physics layers that it collides with, if it is a body that moves
    int32_t whole; // 1 + the index of the object that it lies in; or 0
    bool unlisted; // a part or a group of others, which `layer` alone does not select
} MapObject;

// Something that may not be where the file puts it, such as a moving platform.
typedef struct {
    MapObject object;  // with no outlines; its `whole` is the map's own object for it, if any
    const char *cause; // follows its name: "is moved by an animation"
    uint32_t layers;   // its physics layers; 0 if nothing bumps into it
    bool has_tiles;    // it is a layer, whose tiles are played as they are saved
    Outlines reach;    // all that it may come to cover; none if that is not known
} Unplaced;

// A part of a world that was joined from several maps.
typedef struct {
    const char *name;
    Rectangle bounds;
} Room;

typedef struct {
    const char *name; // may be NULL
    Range range;
    Problems problems; // with any, the rest is not to be trusted

    double tile_width, tile_height; // where no selected layer has tiles of its own size
    bool bounded;                   // if not, it is as big as its patches and what is selected
    Rectangle bounds;
    VEC(const MapLayer *) layers; // the empty ones too
    VEC(Patch) patches;
    VEC(MapObject) objects;
    VEC(Unplaced) unplaced;
    bool has_physics_layers; // which say, with the player's mask, what collides
    VEC(Room) rooms;         // none unless it is a world
} Map;

typedef VEC(Map) Maps;

// What a map may hold, so that a small file cannot ask for endless work.
enum { MAX_MAP_CELLS = 8 * MAX_CELLS, MAX_MAP_OBJECTS = 200000 };
