#include "search/play_tree.h"

// A play: its parent's inputs, and then some more.
typedef struct {
    Node node;
    int32_t parent; // NONE at the start
    int32_t first_run, run_count;
} Branch;

typedef struct {
    int32_t best; // the latest improvement
    int32_t witness;
    bool seen, wanted;
    bool changed; // since the last restart
} Visit;

struct PlayTree {
    Arena *arena;
    const Terrain *terrain;

    // A copy has its first plays in common with the original, until it is restarted.
    const PlayTree *original;
    int32_t shared_count;
    VEC(Branch) branches; // the rest
    Script runs;          // of all the branches
    int32_t start;

    Visit *visits; // by place
    Indexes changed, goals;
    Improvements improvements;

    Quest quest;
    int32_t wanted_count;
    int32_t success;
};

PlayTree *play_tree_new(Arena *arena, const Terrain *terrain) {
    PlayTree *tree = NEW(arena, PlayTree);
    *tree = (PlayTree){.arena = arena,
                       .terrain = terrain,
                       .visits = NEW_ARRAY(arena, Visit, terrain->places.count)};

    for (int32_t place = 0; place < terrain->places.count; place++) {
        tree->visits[place] = (Visit){.best = NONE, .witness = NONE};
        if (terrain_place(terrain, place)->kind & TILE_GOAL) PUSH(arena, &tree->goals, place);
    }
    return tree;
}

// A restart undoes only the visits that have changed, so that it is quick in a large level.
static Visit *visit_to_change(PlayTree *tree, int32_t place) {
    Visit *visit = &tree->visits[place];
    if (!visit->changed) PUSH(tree->arena, &tree->changed, place);
    visit->changed = true;
    return visit;
}

PlayTree *play_tree_copy(Arena *arena, const PlayTree *tree) {
    PlayTree *copy = NEW(arena, PlayTree);
    *copy = *tree;
    copy->arena = arena;
    copy->visits = COPY_ARRAY(arena, tree->visits, tree->terrain->places.count);
    copy->original = tree;
    copy->shared_count = tree->shared_count + tree->branches.count;
    copy->branches.items = NULL;
    copy->branches.count = copy->branches.capacity = 0;
    copy->runs = (Script){0};
    UNSHARE(arena, &copy->changed);
    UNSHARE(arena, &copy->improvements);
    return copy;
}

void play_tree_restart(PlayTree *tree, State state, int32_t marker, Quest quest) {
    const Terrain *terrain = tree->terrain;
    tree->quest = quest;
    tree->success = NONE;
    tree->shared_count = 0;
    tree->wanted_count = tree->branches.count = tree->runs.count = tree->improvements.count = 0;

    FOR_EACH (const int32_t, place, &tree->changed)
        tree->visits[*place] =
            (Visit){.best = NONE, .witness = NONE, .seen = tree->visits[*place].seen};
    tree->changed.count = 0;
    FOR_EACH (const int32_t, goal, &tree->goals)
        play_tree_want(tree, *goal, quest == QUEST_GOAL);

    PUSH(tree->arena, &tree->branches, (Branch){.node = {.state = state}, .parent = NONE});
    const int32_t station = stations_find(terrain, &state);
    tree->start = station != NONE ? station : marker;
    play_tree_set_best(tree, tree->start, 0);
}

void play_tree_begin_survey(PlayTree *tree) {
    tree->quest = QUEST_SURVEY;
    for (int32_t place = 0; place < tree->terrain->places.count; place++)
        play_tree_want(tree, place, false);
}

int32_t play_tree_add(PlayTree *tree, int32_t parent, const Script *inputs, const Node *node) {
    assert(play_tree_state(tree, parent)->status == STATUS_ALIVE || inputs->count == 0);
    PUSH(tree->arena, &tree->branches,
         (Branch){.node = *node,
                  .parent = parent,
                  .first_run = tree->runs.count,
                  .run_count = inputs->count});
    FOR_EACH (const Run, run, inputs)
        PUSH(tree->arena, &tree->runs, *run);
    return tree->shared_count + tree->branches.count - 1;
}

static const PlayTree *owner_of(const PlayTree *tree, int32_t node) {
    assert(node >= 0 && node < tree->shared_count + tree->branches.count);
    while (node < tree->shared_count)
        tree = tree->original;
    return tree;
}

static const Branch *branch_of(const PlayTree *tree, int32_t node) {
    tree = owner_of(tree, node);
    return &tree->branches.items[node - tree->shared_count];
}

const Node *play_tree_node(const PlayTree *tree, int32_t node) {
    return &branch_of(tree, node)->node;
}

const State *play_tree_state(const PlayTree *tree, int32_t node) {
    return &play_tree_node(tree, node)->state;
}

void play_tree_script(Arena *arena, const PlayTree *tree, int32_t node, Script *script) {
    Indexes chain = {0};
    for (; node != NONE; node = branch_of(tree, node)->parent)
        PUSH(arena, &chain, node);

    while (chain.count > 0)
        play_tree_last_inputs(arena, tree, chain.items[--chain.count], script);
}

int32_t play_tree_parent(const PlayTree *tree, int32_t node) {
    return branch_of(tree, node)->parent;
}

void play_tree_last_inputs(Arena *arena, const PlayTree *tree, int32_t node, Script *script) {
    const Branch *branch = branch_of(tree, node);
    for (int32_t i = 0; i < branch->run_count; i++)
        script_add(arena, script, owner_of(tree, node)->runs.items[branch->first_run + i]);
}

int32_t play_tree_dash_presses(const PlayTree *tree, int32_t node) {
    int32_t presses = 0;
    for (; node != NONE; node = branch_of(tree, node)->parent) {
        const Branch *branch = branch_of(tree, node);
        const Run *runs = owner_of(tree, node)->runs.items + branch->first_run;
        for (int32_t i = 0; i < branch->run_count; i++)
            presses += (runs[i].buttons & ~(i > 0 ? runs[i - 1].buttons : 0) & BUTTON_DASH) != 0;
    }
    return presses;
}

int32_t play_tree_start(const PlayTree *tree) {
    return tree->start;
}

// The one order on plays at the same station.
static bool outdoes(const Motion *motion, const Motion *other) {
    return keys_within(other->keys, motion->keys) && motion->sp >= other->sp;
}

int32_t play_tree_best_with(const PlayTree *tree, int32_t place, Keys keys) {
    int32_t best = NONE;
    for (int32_t at = tree->visits[place].best; at != NONE;
         at = tree->improvements.items[at].earlier) {
        const Improvement *known = &tree->improvements.items[at];
        if (!keys_within(keys, known->keys)) continue;
        if (best == NONE ||
            play_tree_state(tree, known->node)->motion.sp > play_tree_state(tree, best)->motion.sp)
            best = known->node;
    }
    return best;
}

int32_t play_tree_sp_with(const PlayTree *tree, int32_t place, Keys keys) {
    const int32_t best = play_tree_best_with(tree, place, keys);
    return best == NONE ? -1 : play_tree_state(tree, best)->motion.sp;
}

int32_t play_tree_best(const PlayTree *tree, int32_t place) {
    return play_tree_best_with(tree, place, 0);
}

int32_t play_tree_sp(const PlayTree *tree, int32_t place) {
    return play_tree_sp_with(tree, place, 0);
}

bool play_tree_improves(const PlayTree *tree, int32_t station, const State *state) {
    const int32_t best = play_tree_best_with(tree, station, state->motion.keys);
    if (best == NONE) return true;

    const State *known = play_tree_state(tree, best);
    if (!outdoes(&known->motion, &state->motion)) return true;
    if (!outdoes(&state->motion, &known->motion)) return false;

    // All else equal, a player at rest can start any hop, and one who is still moving may not.
    return terrain_is_surface(tree->terrain, station) && state->motion.vx == 0 &&
           known->motion.vx != 0;
}

void play_tree_set_best(PlayTree *tree, int32_t place, int32_t node) {
    const State *state = play_tree_state(tree, node);
    assert(state->status == STATUS_ALIVE);
    Visit *visit = visit_to_change(tree, place);
    Improvement added = {
        .place = place, .node = node, .keys = state->motion.keys, .earlier = visit->best};

    // Those that it outdoes are taken out of the chain.
    for (int32_t *link = &added.earlier; *link != NONE;) {
        Improvement *earlier = &tree->improvements.items[*link];
        if (outdoes(&state->motion, &play_tree_state(tree, earlier->node)->motion))
            *link = earlier->earlier;
        else
            link = &earlier->earlier;
    }

    visit->best = tree->improvements.count;
    PUSH(tree->arena, &tree->improvements, added);
    play_tree_see(tree, place, node);
}

const Improvements *play_tree_improvements(const PlayTree *tree) {
    return &tree->improvements;
}

Quest play_tree_quest(const PlayTree *tree) {
    return tree->quest;
}

void play_tree_want(PlayTree *tree, int32_t place, bool wanted) {
    if (wanted == tree->visits[place].wanted) return;
    tree->wanted_count += wanted ? 1 : -1;
    visit_to_change(tree, place)->wanted = wanted;
}

bool play_tree_wants(const PlayTree *tree, int32_t place) {
    return tree->visits[place].wanted;
}

void play_tree_see(PlayTree *tree, int32_t place, int32_t node) {
    tree->visits[place].seen = true;
    if (node != NONE && tree->visits[place].witness == NONE)
        visit_to_change(tree, place)->witness = node;
    if (tree->quest == QUEST_SURVEY && node != NONE) play_tree_want(tree, place, false);
}

bool play_tree_has_seen(const PlayTree *tree, int32_t place) {
    return tree->visits[place].seen;
}

int32_t play_tree_witness(const PlayTree *tree, int32_t place) {
    return tree->visits[place].witness;
}

int32_t play_tree_success(const PlayTree *tree) {
    return tree->success;
}

void play_tree_set_success(PlayTree *tree, int32_t node) {
    assert(play_tree_node_succeeds(play_tree_node(tree, node)));
    tree->success = node;
}

bool play_tree_finished(const PlayTree *tree) {
    return tree->quest == QUEST_SURVEY ? tree->wanted_count == 0 : tree->success != NONE;
}
