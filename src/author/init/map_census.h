// Counts what maps hold, under the selector that would pick each thing out.
#pragma once

#include "base/table.h"
#include "level/map/map.h"

// In the order in which they are listed.
typedef enum {
    TOPIC_COLLISION,       // all the collision shapes of one sort
    TOPIC_LAYER_COLLISION, // those in one layer
    TOPIC_LAYER,
    TOPIC_TRAIT, // a value, class, name, scene, group or property
    TOPIC_TILE,
} Topic;

typedef struct {
    const char *selector; // as YAML
    Topic topic;
    Tiles guess;       // the kind that its name suggests; TILE_EMPTY if none
    const char *layer; // for the shapes or a tile of a layer, that layer's selector; else NULL
    bool is_doubtful;  // of shapes or a tile: its layer or class is named as if it were no floor

    int64_t tiles, objects;
    int32_t levels; // that have any
    int32_t lone;   // that have just one
} CensusEntry;

// A zeroed census is empty.
typedef struct {
    VEC(CensusEntry) entries;
    Table by_selector;
    int32_t levels;
    int32_t spawned;       // the levels with anything that is guessed to be a spawn
    int64_t tiles, bodies; // all of them; a body is an object with collision shapes that stays put
    int64_t foreign;       // the tiles and objects that may not be described
    double tile_width, tile_height; // of the first map
} MapCensus;

// Adds a map. `editor` is its format's.
void map_census_take(Arena *arena, MapCensus *census, const Map *map, const char *editor);
// Adds one census to another, in the same arena.
void map_census_add(Arena *arena, MapCensus *sum, const MapCensus *more);
// NULL if there is none.
const CensusEntry *map_census_find(const MapCensus *census, const char *selector);
