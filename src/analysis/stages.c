#include "analysis/stages.h"

#include "search/any_route.h"
#include "search/cheapest_first.h"

Stages stages_new(Arena *arena, const Terrain *terrain, const World *world,
                  const Envelope *envelope, Budget *budget) {
    return (Stages){.arena = arena,
                    .terrain = terrain,
                    .budget = budget,
                    .search = search_new(arena, terrain, world, envelope, &budget->spent)};
}

static void take(Stages *stages, int32_t node) {
    if (node == NONE) return;
    stages->won = true;
    stages->script = (Script){0};
    play_tree_script(stages->arena, search_tree(stages->search), node, &stages->script);
}

bool stages_run(Stages *stages, int32_t stage) {
    Search *search = stages->search;
    if (stages->won) return true;

    if (terrain_prize(stages->terrain) == TILE_PICKUP) {
        const int64_t steps = budget_tour(stages->budget, stage);
        stages->easiest = true;
        stages->won = collect_all_find(search, &stages->tours, steps, &stages->script);
        return stages->won;
    }

    if (stage == 0) {
        const Effort effort = {.tries = FEW_TRIES, .max_steps = budget_steps(stages->budget, 1)};
        const Plan first = cheapest_first_finish(search, effort);
        stages->easiest = first.node != NONE && !first.doubts;
        take(stages, first.node);
    }
    if (!stages->won) {
        any_route_explore(search, budget_steps(stages->budget, stage), stage > 0);
        take(stages, play_tree_success(search_tree(search)));
    }
    return stages->won;
}

void stages_polish(Stages *stages) {
    if (stages->easiest) return;
    const Effort effort = {.tries = MANY_TRIES, .max_steps = 2 * budget_steps(stages->budget, 1)};
    take(stages, cheapest_first_finish(stages->search, effort).node);
}
