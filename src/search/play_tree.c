#include "search/play_tree.h"

static Errands all_errands(const Terrain *terrain) {
    if (!terrain->world.grid->collect_all) return UINT64_MAX;
    Errands errands = 0;
    for (int32_t place = terrain->surface_count; place < terrain->places.count; place++)
        if (terrain_place(terrain, place)->kind & TILE_PICKUP) errands |= errand_of(place);
    return errands;
}

Search *search_new(Arena *arena, const Terrain *terrain, const World *world,
                   const Envelope *envelope) {
    Search *search = NEW(arena, Search);
    *search = (Search){
        .arena = arena,
        .terrain = terrain,
        .envelope = envelope,
        .world = *world,
        .errands = all_errands(terrain),
        .visits = NEW_ARRAY(arena, Visit, terrain->places.count),
    };
    search_restart(search, state_at(world, world->grid->spawn), QUEST_GOAL);
    return search;
}

void search_restart(Search *search, State state, Quest quest) {
    const Terrain *terrain = search->terrain;
    search->quest = quest;
    search->win = NONE;
    search->died = false;
    search->wanted_count = search->nodes.count = search->runs.count = search->improved.count = 0;
    search->stages = (Table){0};
    search->explorer = NULL;
    search->steps += terrain->places.count / 8;
    for (int32_t place = 0; place < terrain->places.count; place++) {
        search->visits[place].best = NONE;
        search->visits[place].wanted = false;
        if (quest == QUEST_GOAL && (terrain_place(terrain, place)->kind & TILE_GOAL))
            search_want(search, place);
    }
    PUSH(search->arena, &search->nodes,
         (Node){.state = state, .parent = NONE, .errands = search->errands});
    const int32_t surface = terrain_surface_under(terrain, &state);
    search->start = surface != NONE ? surface : terrain->spawn;
    search_set_best(search, search->start, 0);
}

void search_restart_on(Search *search, int32_t place, int32_t sp, Quest quest) {
    const Place *start = terrain_place(search->terrain, place);
    State state = state_at(&search->world, (Cell){start->first, start->row - 1});
    // The middle of a surface is clear of walls, whatever the hitbox's width.
    state.x = (start->x.low + start->x.high) / 2;
    state.sp = (int16_t)sp;
    state.wedged = false;
    step_advance(&search->world, &state, 0);
    search_restart(search, state, quest);
}

void search_want(Search *search, int32_t place) {
    search->wanted_count += !search->visits[place].wanted;
    search->visits[place].wanted = true;
}

bool search_finished(const Search *search) {
    return search->quest == QUEST_SURVEY ? search->wanted_count == 0 : search->win != NONE;
}

void search_see(Search *search, int32_t place) {
    Visit *visit = &search->visits[place];
    visit->seen = true;
    if (search->quest == QUEST_SURVEY && visit->wanted) {
        visit->wanted = false;
        search->wanted_count--;
    }
}

bool search_improves(const Search *search, int32_t surface, const State *state) {
    const int32_t best = search->visits[surface].best;
    if (best == NONE) return true;
    const State *known = search_state(search, best);
    return state->sp > known->sp || (state->sp == known->sp && state->vx == 0 && known->vx != 0);
}

void search_set_best(Search *search, int32_t place, int32_t node) {
    search->visits[place].best = node;
    if (search->nodes.items[node].errands) search_see(search, place);
    PUSH(search->arena, &search->improved, place);
}

int32_t search_sp(const Search *search, int32_t place) {
    const int32_t best = search->visits[place].best;
    return best == NONE ? -1 : search_state(search, best)->sp;
}

int32_t search_sp_after(const Search *search, int32_t place, int32_t sp) {
    const bool refills =
        search->world.floors_refill || (terrain_place(search->terrain, place)->bears & TILE_REFILL);
    return refills ? search->world.physics.dash.pool : sp;
}

void search_seed_bound(const Search *search, Bound *bound) {
    bound_start_at(bound, search->world.grid->spawn);
    search_seed_surfaces(search, bound);
}

void search_seed_surfaces(const Search *search, Bound *bound) {
    for (int32_t surface = 0; surface < search->terrain->surface_count; surface++)
        if (search_sp(search, surface) >= 0)
            bound_start_on(bound, surface, search_sp(search, surface));
}

void search_script(const Search *search, int32_t node, Script *script) {
    Indexes chain = {0};
    for (; node != NONE; node = search->nodes.items[node].parent)
        PUSH(search->arena, &chain, node);
    while (chain.count > 0) {
        const Node *link = &search->nodes.items[chain.items[--chain.count]];
        for (int32_t i = 0; i < link->run_count; i++)
            script_add(search->arena, script, search->runs.items[link->first_run + i]);
    }
}

int32_t search_improvement_count(const Search *search) {
    return search->improved.count;
}

int32_t search_improved_place(const Search *search, int32_t index) {
    return search->improved.items[index];
}
