// One of Tiled's files, whether XML or JSON, as elements; and the values of their attributes.
//
// A wrong value is reported and a harmless one takes its place, so a caller need not check each.
// Loops end once tiled_file_failed().
#pragma once

#include "base/xml_tree.h"
#include "level/map/map_files.h"

// What a map, or a world, may hold only so much of.
typedef enum {
    TILED_CELLS,
    TILED_OBJECTS,
    TILED_TILES, // each flip of a tile is another
    TILED_PARTS, // layers, points and properties, which are counted again wherever they are copied
    TILED_LIMIT_COUNT,
} TiledLimit;

typedef struct {
    Arena *arena;
    MapFiles *files;
    const MapFile *file;
    const XmlElement *root;
    int64_t *used; // for each TiledLimit; shared by all the files

    // What it has been read as, so that this is done once.
    const struct TiledTileset *tileset;
    const struct TiledObject *template;
    const struct TiledTilesets *tilesets;
} TiledFile;

// These give NULL, with a problem, unless the file has a root of this name.

TiledFile *tiled_file_begin(MapFiles *files, const char *root_name);
TiledFile *tiled_file_open(const TiledFile *from, Range range, Slice path, const char *root_name);

#define TILED_FAIL(tiled, ...) map_files_fail((tiled)->files, (tiled)->file, __VA_ARGS__)
bool tiled_file_failed(const TiledFile *file);
// Counts toward a limit. False, with a problem, once that is passed.
bool tiled_file_spend(const TiledFile *file, Range range, TiledLimit limit, int64_t amount);

// No number may be larger than this, in pixels, tiles or degrees.
enum { TILED_LARGEST = 1000000000 };

// The element may be NULL. An attribute that is missing or empty gives `fallback`.

const char *tiled_file_text(const TiledFile *file, const XmlElement *element, const char *name,
                            const char *fallback);
// Tiled 1.9 wrote `class` where the others write `type`.
const char *tiled_file_class(const TiledFile *file, const XmlElement *element,
                             const char *fallback);
double tiled_file_real(const TiledFile *file, const XmlElement *element, const char *name,
                       double fallback);
int32_t tiled_file_integer(const TiledFile *file, const XmlElement *element, const char *name,
                           int32_t fallback);
// A whole number that must be there, and be at least `least`.
int32_t tiled_file_count(const TiledFile *file, const XmlElement *element, const char *name,
                         int32_t least);
// A tile's number within a map, with its flips; 0 for none.
uint32_t tiled_file_gid(const TiledFile *file, const XmlElement *element);
