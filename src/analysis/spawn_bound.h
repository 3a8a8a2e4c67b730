// The bounds on what a player can get to from the spawn. The fine ones build on a search from
// there.
#pragma once

#include "search/search.h"

typedef struct {
    const Terrain *terrain;
    const World *world;
    const Search *search;
    BoundOptions options;
} SpawnQuestion;

// What the coarse flood alone leaves possible, with any SP and keys.
typedef struct {
    bool holds;   // else it proves nothing
    bool *places; // by place
} SpawnFlood;

SpawnFlood spawn_bound_flood(Arena *arena, const Terrain *terrain, int64_t *meter);

// A bound that has nothing left to run, where the flood gets to no goal, and to no more than the
// search has. Else NULL.
Bound *spawn_bound_by_flood(Arena *arena, const SpawnQuestion *question);
// Covers all of the level.
Bound *spawn_bound_whole(Arena *arena, const SpawnQuestion *question);

// Whether the level is large enough for the next to be worth trying first.
bool spawn_bound_has_frontier(const Terrain *terrain);
// Covers only the ways to these places; see frontier.h. It is looser. NULL if it cannot be made.
Bound *spawn_bound_toward(Arena *arena, const SpawnQuestion *question, const Indexes *targets);
// The same for the goals, or for the pickups that the search has not touched.
Bound *spawn_bound_toward_win(Arena *arena, const SpawnQuestion *question);
