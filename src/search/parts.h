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
    int32_t shunned;   // a marker that ends any play that touches it, or NONE
    Keys shunned_keys; // the same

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

static inline bool search_goes_on(const Search *search, int64_t last_step) {
    return search->steps < last_step && !grid_is_abandoned(search->world.grid);
}

// The most dashes that one hop can have, for a player with this SP.
static inline int32_t search_dashes_for(const Search *search, int32_t sp) {
    return search->world.physics.dash.free ? search->envelope->max_dashes : sp;
}

// Negative if it is not enough.
static inline int32_t search_sp_left(const Search *search, int32_t sp, int32_t dashes) {
    if (!search->world.physics.dash.free) return sp - dashes;
    return dashes <= search->envelope->max_dashes ? sp : -1;
}

static inline Keys search_keys_at(const Search *search, int32_t node) {
    return play_tree_state(search->tree, node)->motion.keys;
}

// Whether a player with these keys has any reason to touch a marker.
static inline bool search_wants(const Search *search, int32_t marker, Keys keys) {
    if (play_tree_wants(search->tree, marker)) return true;
    const Keys locks = search->terrain->locks ? stations_keys_at(search->terrain, marker) : 0;
    return !keys_within(locks, keys) && !(locks & search->shunned_keys);
}

// The station that a hop to a place leads to, for a player with these keys. NONE if they cannot
// stand there.
static inline int32_t search_landing(const Search *search, int32_t station, Keys keys) {
    if (!terrain_is_surface(search->terrain, station))
        return stations_beyond(search->terrain, station);
    return terrain_stands(search->terrain, station, keys) ? station : NONE;
}

static inline const Envelope *search_envelope_from(const Search *search, int32_t place) {
    return envelope_from(search->envelope, terrain_place(search->terrain, place)->kind);
}

// The SP after arriving at a place with `sp`, and using any checkpoint there.
static inline int32_t search_sp_after(const Search *search, int32_t place, int32_t sp) {
    const Tiles bears = terrain_place(search->terrain, place)->bears;
    return controller_refills_at(&search->world, bears) ? search->world.physics.dash.pool : sp;
}
