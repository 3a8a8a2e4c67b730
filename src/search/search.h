// The search plays the real engine, and so can only ever say yes. It grows a PlayTree, by way of
// cheapest_first.h, any_route.h, collect_all.h and single_hop.h.
#pragma once

#include "bound/bound.h"
#include "search/play_tree.h"
#include "terrain/envelope.h"

typedef struct Search Search;

// Starts at the spawn, in quest of the goal. `world` may differ from the terrain's in its speeds.
// The steps that are spent on growing the tree are added to `meter`, which may be NULL.
Search *search_new(Arena *arena, const Terrain *terrain, const World *world,
                   const Envelope *envelope, int64_t *meter);
// A search that knows what this one does, and goes on by itself. It must not outlive the original.
Search *search_copy(Arena *arena, const Search *search, int64_t *meter);

// Forgets every play and wish, and starts again from `state`. What was learned about hops is kept.
void search_restart(Search *search, State state, Quest quest);
// The same where a player who is not at a station counts as being at this place.
void search_restart_at(Search *search, State state, int32_t place, Quest quest);
// The same, for a player at rest in the middle of a surface, or else who appears at a place.
void search_restart_on(Search *search, int32_t place, int32_t sp, Keys keys, Quest quest);
// Starts a survey again from the spawn, with only plays that never touch this marker, which may be
// NONE, nor take one of these keys.
void search_shun(Search *search, int32_t marker, Keys keys);
// Turns to finding a play from the spawn to each of the places that has no witness.
void search_survey(Search *search, const Indexes *places);
// Puts a place on the survey, or takes it off.
void search_look_for(Search *search, int32_t place);
void search_give_up_on(Search *search, int32_t place);

const PlayTree *search_tree(const Search *search);
bool search_finished(const Search *search);
// Whether some play since the last restart has died.
bool search_has_died(const Search *search);
int64_t search_steps(const Search *search);
// How many times a place got a better play, and the place of each time, in order.
int32_t search_improvement_count(const Search *search);
int32_t search_improved_place(const Search *search, int32_t index);

// Starts a bound at the spawn, and on every surface that a play from there has reached. Those are
// in the bound anyway, and it is cheaper to fly from them all at once.
void search_seed_bound(const Search *search, Bound *bound);
// The same without the spawn.
void search_seed_surfaces(const Search *search, Bound *bound);
