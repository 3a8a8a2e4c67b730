// An object as it is written, over the defaults of its template. It may lie in a layer, or be a
// tile's collision shape.
#pragma once

#include "level/tiled/tiled_file.h"

typedef enum {
    TILED_RECTANGLE, // and a tile, or text
    TILED_POINT,
    TILED_ELLIPSE,
    TILED_CAPSULE,
    TILED_POLYGON,
    TILED_POLYLINE,
} TiledShape;

typedef struct TiledObject {
    Range range;
    const char *name, *class_name; // may be NULL
    Properties properties;
    bool foreign;

    Point position, size;
    double rotation; // in degrees, clockwise about the position
    TiledShape shape;
    Points points; // from the position

    uint32_t gid;         // 0 unless it is a tile
    TiledFile *gid_owner; // the map or template whose tilesets the gid counts in
} TiledObject;

TiledObject tiled_object_read(TiledFile *file, const XmlElement *element);
// From the object's own space, in which its position is (0, 0), to its layer's.
Transform tiled_object_transform(const TiledObject *object);
// The outline of an object that is no tile, in its own space. None if it is only a point.
Outlines tiled_object_outlines(Arena *arena, const TiledObject *object);
// As outline_add_moved(), within the limit on points.
void tiled_object_add_outlines(const TiledFile *file, Range range, Outlines *result,
                               const Outlines *outlines, Transform transform);
