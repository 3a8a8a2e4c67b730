// One layer of one room, while its cells, tiles and entities are read.
#pragma once

#include "level/ldtk/ldtk_definitions.h"

typedef struct {
    LdtkJson json;
    const JsonNode *node;
    const LdtkDefinitions *definitions;

    Map *room; // which it adds to
    const MapLayer *layer;
    Point offset;          // from the room's top left
    int32_t cell_size;     // in pixels
    int32_t width, height; // in cells
} LdtkLayer;
