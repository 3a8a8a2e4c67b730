#include "analysis/spawn_bound.h"

#include "analysis/budget.h"
#include "bound/frontier.h"

// With a search, it also fails at the first place that matters and that the search has not seen.
static SpawnFlood flood_from_spawn(Arena *arena, const Terrain *terrain, const Search *search,
                                   int64_t *meter) {
    const Possibilities leaks = MAY_LEAVE_MODEL | MAY_OUTRUN_FLOOD;
    Arena scratch = {0};
    CoarseFlood *flood = coarse_flood_new(&scratch, terrain, &terrain->world, meter);
    if (!flood) return (SpawnFlood){0};

    bool *places = NEW_ARRAY(arena, bool, terrain->places.count);
    places[terrain->spawn] = true;
    coarse_flood_clear(flood, terrain->world.physics.dash.pool);
    coarse_flood_start(flood, terrain->spawn);
    bool holds = true;
    while (holds) {
        const int32_t place = coarse_flood_next(flood);
        holds = !(coarse_flood_found(flood) & leaks);
        if (place == NONE) break;

        places[place] = true;
        if (terrain_is_surface(terrain, place)) coarse_flood_start(flood, place);
        const Tiles kind = terrain_place(terrain, place)->kind;
        const bool matters = terrain_is_surface(terrain, place) || (kind & ~TILE_REFILL);
        if (search && matters)
            holds &= !(kind & TILE_GOAL) && play_tree_has_seen(search_tree(search), place);
    }

    arena_free(&scratch);
    return (SpawnFlood){.holds = holds, .places = places};
}

SpawnFlood spawn_bound_flood(Arena *arena, const Terrain *terrain, int64_t *meter) {
    return flood_from_spawn(arena, terrain, NULL, meter);
}

Bound *spawn_bound_by_flood(Arena *arena, const SpawnQuestion *question) {
    const Terrain *terrain = question->terrain;
    const SpawnFlood flood =
        flood_from_spawn(arena, terrain, question->search, question->options.meter);
    if (!flood.holds) return NULL;

    Bound *bound = bound_new(arena, terrain, question->world, question->options);
    for (int32_t place = 0; place < terrain->places.count; place++)
        if (flood.places[place]) bound_take_as_reached(bound, place);
    return bound;
}

Bound *spawn_bound_whole(Arena *arena, const SpawnQuestion *question) {
    Bound *bound = bound_new(arena, question->terrain, question->world, question->options);
    search_seed_bound(question->search, bound);
    return bound;
}

bool spawn_bound_has_frontier(const Terrain *terrain) {
    const Budget budget = budget_for(terrain);
    return !budget_is_small(&budget);
}

Bound *spawn_bound_toward(Arena *arena, const SpawnQuestion *question, const Indexes *targets) {
    const Terrain *terrain = question->terrain;
    Arena scratch = {0};
    Role *roles = NEW_ARRAY(&scratch, Role, terrain->places.count);
    for (int32_t place = 0; place < terrain->places.count; place++)
        if (play_tree_has_seen(search_tree(question->search), place)) roles[place] = ROLE_HELD;
    FOR_EACH (const int32_t, target, targets)
        roles[*target] = ROLE_TARGET;

    const FrontierQuestion frontier = {
        .terrain = terrain,
        .world = question->world,
        .flood = coarse_flood_new(&scratch, terrain, question->world, question->options.meter),
        .start = terrain->spawn,
        .sp = question->world->physics.dash.pool,
        .roles = roles};
    Bound *bound =
        frontier.flood ? frontier_bound(arena, &frontier, question->options, NULL) : NULL;
    arena_free(&scratch);
    return bound;
}

Bound *spawn_bound_toward_win(Arena *arena, const SpawnQuestion *question) {
    const Terrain *terrain = question->terrain;
    const Tiles prize = terrain_prize(terrain);

    Indexes targets = {0};
    for (int32_t marker = terrain->surface_count; marker < terrain->places.count; marker++) {
        const bool taken =
            prize == TILE_PICKUP && play_tree_has_seen(search_tree(question->search), marker);
        if ((terrain_place(terrain, marker)->kind & prize) && !taken) PUSH(arena, &targets, marker);
    }
    return spawn_bound_toward(arena, question, &targets);
}
