#include "analysis/spawn_bound.h"

#include "analysis/budget.h"
#include "bound/frontier.h"

Bound *spawn_bound_whole(Arena *arena, const SpawnQuestion *question) {
    Bound *bound = bound_new(arena, question->terrain, question->world, question->options);
    search_seed_bound(question->search, bound);
    return bound;
}

bool spawn_bound_has_frontier(const Terrain *terrain) {
    return budget_for(terrain).scale >= 2;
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
