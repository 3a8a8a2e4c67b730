#include "search/search.h"

#include "search/any_route.h"
#include "search/hop_attempt.h"
#include "search/hop_candidates.h"

Search *search_new(Arena *arena, const Terrain *terrain, const World *world,
                   const Envelope *envelope, int64_t *meter) {
    Search *search = NEW(arena, Search);
    *search = (Search){
        .arena = arena,
        .terrain = terrain,
        .envelope = envelope,
        .world = *world,
        .spawn = step_spawn(arena, world),
        .shunned = NONE,
        .tree = play_tree_new(arena, terrain),
        .candidates = hop_candidates_new(arena, terrain),
        .memory = hop_attempt_new_memory(arena),
    };
    search->meter = meter;
    search_restart(search, search->spawn, QUEST_GOAL);
    return search;
}

Search *search_copy(Arena *arena, const Search *search, int64_t *meter) {
    Search *copy = NEW(arena, Search);
    *copy = *search;
    copy->arena = arena;
    copy->meter = meter;

    copy->tree = play_tree_copy(arena, search->tree);
    copy->candidates = hop_candidates_copy(arena, search->candidates);
    copy->memory = hop_attempt_copy_memory(arena, search->memory);
    copy->long_runs = table_copy(arena, &search->long_runs);
    copy->any_route = NULL;
    copy->tape = (Script){0};
    return copy;
}

void search_restart_at(Search *search, State state, int32_t place, Quest quest) {
    search->died = false;
    table_clear(&search->long_runs);
    any_route_forget(search);
    play_tree_restart(search->tree, state, place, quest);
}

void search_restart(Search *search, State state, Quest quest) {
    search->steps += search->terrain->places.count / 8; // for the plan that usually follows
    search_restart_at(search, state, search->terrain->spawn, quest);
}

// Its plays count no pickups, so that they go on past the last.
static void restart_survey(Search *search) {
    State state = search->spawn;
    state.pickups = NULL;
    search_restart(search, state, QUEST_SURVEY);
}

void search_shun(Search *search, int32_t marker, Keys keys) {
    search->shunned = marker;
    search->shunned_keys = keys;
    restart_survey(search);
}

// For a player who is too large to appear in a fixture's tile: tries its other corners.
static void find_room(const World *world, const Place *place, State *state) {
    const double xs[] = {state->x, axis_stop_after(&world->across, place->first - 1),
                         axis_stop_before(&world->across, place->last + 1)};
    const double ys[] = {state->y, axis_stop_after(&world->down, place->top - 1)};

    for (int32_t i = 0; i < COUNT_OF(xs) * COUNT_OF(ys) && state->wedged; i++) {
        state->x = xs[i % COUNT_OF(xs)];
        state->y = ys[i / COUNT_OF(xs)];
        const Box box = world_box(world, state->x, state->y);
        state->wedged = world_tiles_with(world, box, state->motion.keys) & TILE_SOLID;
    }
}

// A ladder is then held, and a spring has thrown the player.
static State appearing_at(const Search *search, const Place *place, int32_t sp, Keys keys) {
    State state = step_appear_with(&search->world, terrain_marker_cell(place), keys);
    state.motion.in_portal = place->kind & TILE_PORTAL_EXIT;
    state.motion.sp = (int16_t)sp;
    if (!(place->kind & (TILE_LADDER | TILE_SPRING))) return state;

    find_room(&search->world, place, &state);
    step_advance(&search->world, &state, BUTTON_UP);
    return state;
}

static State standing_on(const Search *search, const Place *surface, int32_t sp, Keys keys) {
    State state = step_appear_with(&search->world, terrain_marker_cell(surface), keys);
    // The middle of a surface is clear of walls, whatever the hitbox's width.
    state.x = (surface->x.low + surface->x.high) / 2;
    state.y = axis_stop_before(&search->world.down, surface->row);
    state.motion.sp = (int16_t)sp;
    state.motion.in_portal = surface->bears & TILE_PORTAL;
    state.wedged = false;

    // One tick finds the ground.
    step_advance(&search->world, &state, 0);
    return state;
}

void search_restart_on(Search *search, int32_t place, int32_t sp, Keys keys, Quest quest) {
    const Place *start = terrain_place(search->terrain, place);
    const bool surface = terrain_is_surface(search->terrain, place);
    State state =
        surface ? standing_on(search, start, sp, keys) : appearing_at(search, start, sp, keys);

    // That may have touched a goal, which the search must find for itself.
    state.status = STATUS_ALIVE;
    state.pickups = search->spawn.pickups;
    search_restart_at(search, state, surface ? search->terrain->spawn : place, quest);
}

void search_survey(Search *search, const Indexes *places) {
    // The plays of a tour's last leg do not start at the spawn.
    if (play_tree_quest(search->tree) == QUEST_PICKUP) restart_survey(search);
    play_tree_begin_survey(search->tree);
    any_route_forget(search);

    FOR_EACH (const int32_t, place, places)
        play_tree_want(search->tree, *place, play_tree_witness(search->tree, *place) == NONE);
}

void search_look_for(Search *search, int32_t place) {
    play_tree_want(search->tree, place, true);
}

void search_give_up_on(Search *search, int32_t place) {
    play_tree_want(search->tree, place, false);
}

const PlayTree *search_tree(const Search *search) {
    return search->tree;
}

bool search_finished(const Search *search) {
    return play_tree_finished(search->tree);
}

bool search_has_died(const Search *search) {
    return search->died;
}

int64_t search_steps(const Search *search) {
    return search->steps;
}

int32_t search_improvement_count(const Search *search) {
    return play_tree_improvements(search->tree)->count;
}

int32_t search_improved_place(const Search *search, int32_t index) {
    return ITEM(play_tree_improvements(search->tree), index).place;
}

void search_seed_bound(const Search *search, Bound *bound) {
    bound_start_at(bound, search->world.grid->spawn, 0);
    search_seed_surfaces(search, bound);
}

void search_seed_surfaces(const Search *search, Bound *bound) {
    FOR_EACH (const Improvement, play, play_tree_improvements(search->tree)) {
        if (!terrain_is_surface(search->terrain, play->place)) continue;
        const Motion *best =
            &play_tree_state(search->tree,
                             play_tree_best_with(search->tree, play->place, play->keys))
                 ->motion;
        if (bound_filled_sp(bound, play->place, best->keys) < best->sp)
            bound_start_on(bound, play->place, best->sp, best->keys);
    }
}
