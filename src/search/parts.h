// The parts of a Search. Only this folder includes this file, and each part keeps its state to
// itself.
#pragma once

#include "base/random.h"
#include "search/play_tree.h"
#include "terrain/envelope.h"

typedef struct Search Search;
typedef struct HopCandidates HopCandidates;
typedef struct HopMemory HopMemory;
typedef struct AnyRoute AnyRoute;

struct Search {
    // What is searched:
    Arena *arena;
    const Terrain *terrain;
    const Envelope *envelope;
    World world;
    State spawn;
    int32_t shunned; // a marker that ends any play that touches it, or NONE

    Random random;
    int64_t steps;  // of the engine, and other work at what it costs in those
    int64_t *meter; // may be NULL

    PlayTree *tree;
    HopCandidates *candidates;
    HopMemory *memory;
    AnyRoute *any_route; // NULL until it is first used

    // Of play.c and steering.c:
    Script tape;
    bool died;
    Table long_runs;
};

static inline void search_charge(Search *search, int64_t first_step) {
    if (search->meter) *search->meter += search->steps - first_step;
}

// The SP after arriving at a place with `sp`, and using any checkpoint there.
static inline int32_t search_sp_after(const Search *search, int32_t place, int32_t sp) {
    const Tiles bears = terrain_place(search->terrain, place)->bears;
    return controller_refills_at(&search->world, bears) ? search->world.physics.dash.pool : sp;
}
