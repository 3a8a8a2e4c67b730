// What a project says once for all its rooms: the names of IntGrid values, the tags and custom data
// of tiles, and the sizes of entities. Rooms refer to these by uid. Zeroed, it knows nothing.
#pragma once

#include "base/table.h"
#include "level/ldtk/ldtk_json.h"

typedef struct {
    double width, height;
    Point pivot; // in parts of its size, from the top left
} LdtkEntityBox;

typedef struct {
    bool foreign;
    VEC(Traits) traits;
    Table values;   // by the layer's uid and the value, into `traits`
    Table tiles;    // by the tileset's uid and the tile's id, into `traits`
    Table tilesets; // by uid, into `traits`
    VEC(LdtkEntityBox) boxes;
    Table entities; // by uid, into `boxes`
} LdtkDefinitions;

LdtkDefinitions ldtk_definitions_read(LdtkJson json, const JsonNode *project);

Traits ldtk_definitions_value(const LdtkDefinitions *definitions, int32_t layer, int32_t value);
Traits ldtk_definitions_tile(const LdtkDefinitions *definitions, int32_t tileset, int32_t id);
// NULL if there is no such entity.
const LdtkEntityBox *ldtk_definitions_entity(const LdtkDefinitions *definitions, int32_t uid);
