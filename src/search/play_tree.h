// The search plays the real engine, and so can only ever say yes. This is what it knows: a tree of
// plays from one start, and for each surface the play that stands there with the most SP.
// planner.c, explorer.c and roam.c grow the tree, all through a Pilot.
#pragma once

#include "base/random.h"
#include "bound/bound.h"
#include "engine/script.h"
#include "terrain/envelope.h"

// Where the goal is to touch every pickup: those still to be touched, a bit each. Past 64 they
// share bits, so a play with none left may have won, and one with any has not. Otherwise all bits
// stay set.
typedef uint64_t Errands;

// A play: its parent's inputs, and then some more.
typedef struct {
    State state;
    int32_t parent; // NONE at the start
    int32_t first_run, run_count;
    bool collected; // has touched a wanted pickup, on a tour
    Errands errands;
} Node;

// Another place within open-air reach.
typedef struct {
    int32_t to;
    int32_t dashes; // the fewest that could do
    bool doubtful;  // a little beyond the envelope
    bool hidden;    // walls are in the way, as far as links_look() can tell
} Link;

typedef VEC(Link) Links;

typedef struct {
    int32_t best; // the node that stands here with the most SP, or NONE
    bool seen;    // some play has been here, if only to die; a surface, before it had won
    bool wanted;
    bool linked, looked; // `links` is filled in; so is `hidden` in each
    Links links;
} Visit;

typedef enum {
    QUEST_GOAL,        // ends at a goal
    QUEST_TOUR,        // ends at rest after touching a wanted pickup
    QUEST_LAST_PICKUP, // ends on touching the wanted pickup
    QUEST_SURVEY,      // ends when every wanted place has been seen
} Quest;

typedef struct Memory Memory;
typedef struct Explorer Explorer;

typedef struct {
    Arena *arena;
    const Terrain *terrain;
    const Envelope *envelope;
    World world;
    Quest quest;
    int32_t start;   // the place of node 0
    Errands errands; // of a play that has touched nothing
    int32_t win;     // the node that ended the quest, or NONE
    bool died;       // some play has
    int32_t wanted_count;
    int64_t steps; // of the engine, so far
    Random random;
    VEC(Node) nodes;
    Script runs;          // of all the nodes
    Script tape;          // of the pilot at work
    Visit *visits;        // by place
    Indexes improved;     // the places whose best node changed, in order
    Links new_links;      // while they are being found
    Table stages;         // see pilot_stage()
    VEC(Memory) memories; // see attempt.h
    Table memory_by_hop;
    Explorer *explorer;
} Search;

// Starts at the spawn, in quest of any goal. `world` may differ from the terrain's in its speeds.
Search *search_new(Arena *arena, const Terrain *terrain, const World *world,
                   const Envelope *envelope);
// Forgets every play and wish, and starts again from `state`. What was learned about hops is kept.
void search_restart(Search *search, State state, Quest quest);
// The same, for a player at rest in the middle of a place.
void search_restart_on(Search *search, int32_t place, int32_t sp, Quest quest);
void search_want(Search *search, int32_t place);
bool search_finished(const Search *search);
// Notes that some play has been at a place.
void search_see(Search *search, int32_t place);
// Whether a player in this state would be the best yet on the surface.
bool search_improves(const Search *search, int32_t surface, const State *state);
void search_set_best(Search *search, int32_t place, int32_t node);
// The SP of the best play to a place; -1 if there is none.
int32_t search_sp(const Search *search, int32_t place);
// The SP after arriving with `sp` and using any checkpoint there.
int32_t search_sp_after(const Search *search, int32_t place, int32_t sp);
// Starts a bound at the spawn, and on every surface that a play from there has reached. Those are
// in the bound anyway, and it is cheaper to fly from them all at once.
void search_seed_bound(const Search *search, Bound *bound);
// The same without the spawn.
void search_seed_surfaces(const Search *search, Bound *bound);
// Appends the inputs that lead to a node.
void search_script(const Search *search, int32_t node, Script *script);

// How many times a place got a better play, and the place of each time, in order.
int32_t search_improvement_count(const Search *search);
int32_t search_improved_place(const Search *search, int32_t index);

static inline Errands errand_of(int32_t pickup) {
    return (Errands)1 << (pickup % 64);
}

static inline const State *search_state(const Search *search, int32_t node) {
    return &search->nodes.items[node].state;
}
