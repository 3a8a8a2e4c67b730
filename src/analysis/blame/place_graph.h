// Two places are neighbours if the open cells nearest to each touch. That follows caves round
// their bends, and keeps a chain of hops from leaping over the platforms that a designer laid out.
#pragma once

#include "terrain/terrain.h"

typedef struct {
    int32_t to;
    int32_t steps; // through open cells
} Neighbour;

typedef VEC(Neighbour) Neighbours;

// It has every station, and a spawn or goal in the air. The lists are by place.
typedef struct {
    Neighbours *neighbours;
    Indexes *exits;     // those that its portals lead to
    Indexes *entrances; // those with a portal to it
    Table steps;        // by pair of places
} PlaceGraph;

PlaceGraph place_graph_make(Arena *arena, const Terrain *terrain);

// NONE unless the two are neighbours.
static inline int32_t place_graph_steps(const PlaceGraph *graph, int32_t from, int32_t to) {
    return table_get(&graph->steps, pair_key(from, to));
}
