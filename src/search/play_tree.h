// What a search knows: a tree of real plays from one start, and for each station the plays that
// no other outdoes there, in keys and in SP. A play is named by the index of its last node; the
// start is 0.
#pragma once

#include "engine/script.h"
#include "terrain/stations.h"

typedef enum {
    QUEST_GOAL,   // ends when the engine says that the level is won
    QUEST_PICKUP, // ends there too, or at rest after touching a wanted pickup
    QUEST_SURVEY, // ends when every wanted place has been seen
} Quest;

// How a play stands after its last input.
typedef struct {
    State state;
    bool has_pickup; // it has touched a wanted one, under QUEST_PICKUP
    bool delivered;  // and has come to rest since
} Node;

// Whether nothing is left for this play to do: the level is won, or the quest's pickup delivered.
static inline bool play_tree_node_succeeds(const Node *node) {
    return node->state.status == STATUS_GOAL || node->delivered;
}

// A play that no other outdid at its place when it was found.
typedef struct {
    int32_t place, node;
    Keys keys;
    int32_t earlier; // the last one at that place that this one does not outdo, or NONE
} Improvement;

typedef VEC(Improvement) Improvements;

typedef struct PlayTree PlayTree;

// It is of no use until it has been restarted.
PlayTree *play_tree_new(Arena *arena, const Terrain *terrain);
// The original must outlive it, and not be restarted meanwhile.
PlayTree *play_tree_copy(Arena *arena, const PlayTree *tree);
// Forgets every play and wish, but not which places have been seen. A player who is not at a
// station counts as being at `marker`.
void play_tree_restart(PlayTree *tree, State state, int32_t marker, Quest quest);
// Turns to QUEST_SURVEY with nothing wanted, and keeps the plays.
void play_tree_begin_survey(PlayTree *tree);

// Adds the play that goes on from `parent` with these inputs.
int32_t play_tree_add(PlayTree *tree, int32_t parent, const Script *inputs, const Node *node);
// Good until the next play is added.
const Node *play_tree_node(const PlayTree *tree, int32_t node);
const State *play_tree_state(const PlayTree *tree, int32_t node);
// Appends the inputs that lead to a node.
void play_tree_script(Arena *arena, const PlayTree *tree, int32_t node, Script *script);
// The node that it goes on from; NONE for the start.
int32_t play_tree_parent(const PlayTree *tree, int32_t node);
// Appends only the inputs since then.
void play_tree_last_inputs(Arena *arena, const PlayTree *tree, int32_t node, Script *script);
// How often all of its inputs press dash.
int32_t play_tree_dash_presses(const PlayTree *tree, int32_t node);
// The place of node 0.
int32_t play_tree_start(const PlayTree *tree);

// The play that is at a place with the most SP, of those with at least these keys; or NONE.
int32_t play_tree_best_with(const PlayTree *tree, int32_t place, Keys keys);
// Its SP; -1 if there is none.
int32_t play_tree_sp_with(const PlayTree *tree, int32_t place, Keys keys);
// The same with any keys.
int32_t play_tree_best(const PlayTree *tree, int32_t place);
int32_t play_tree_sp(const PlayTree *tree, int32_t place);
// Whether no play yet outdoes a player who is at the station in this state.
bool play_tree_improves(const PlayTree *tree, int32_t station, const State *state);
void play_tree_set_best(PlayTree *tree, int32_t place, int32_t node);
// In their order.
const Improvements *play_tree_improvements(const PlayTree *tree);

Quest play_tree_quest(const PlayTree *tree);
void play_tree_want(PlayTree *tree, int32_t place, bool wanted);
bool play_tree_wants(const PlayTree *tree, int32_t place);
// Notes that some play has been at a place, if only to die. `node` is that play, or NONE.
void play_tree_see(PlayTree *tree, int32_t place, int32_t node);
bool play_tree_has_seen(const PlayTree *tree, int32_t place);
// The first play since the restart that ends at a place, or NONE. One to a marker is kept only if
// a survey wants it.
int32_t play_tree_witness(const PlayTree *tree, int32_t place);

// The first play that succeeded, or NONE.
int32_t play_tree_success(const PlayTree *tree);
void play_tree_set_success(PlayTree *tree, int32_t node);
bool play_tree_finished(const PlayTree *tree);
