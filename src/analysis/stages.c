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

static void explore(Stages *stages, int32_t stage) {
    enum { SLICES = 8 };
    Search *search = stages->search;
    const int64_t steps = budget_steps(stages->budget, stage) + stages->steps_saved;
    const int64_t last_step = search_steps(search) + steps;
    const bool may_stop = stage + 1 < STAGES && budget_is_small(stages->budget);
    const int64_t slice = may_stop ? steps / SLICES : steps;

    for (int32_t known = NONE; known < search_improvement_count(search);) {
        known = search_improvement_count(search);
        any_route_explore(search, slice, stage > 0);
        if (search_finished(search) || !may_stop || search_steps(search) >= last_step) break;
    }
    stages->steps_saved =
        may_stop && search_steps(search) < last_step ? last_step - search_steps(search) : 0;
    take(stages, play_tree_success(search_tree(search)));
}

void stages_catch_up(Stages *stages) {
    if (stages->steps_saved > 0) any_route_explore(stages->search, stages->steps_saved, false);
    stages->steps_saved = 0;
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
        stages->planned = first.node != NONE;
        stages->easiest = stages->planned && !first.doubts;
        take(stages, first.node);
    }
    if (!stages->won) explore(stages, stage);
    return stages->won;
}

static bool presses_dash(const Script *script) {
    FOR_EACH (const Run, run, script)
        if (run->buttons & BUTTON_DASH) return true;
    return false;
}

void stages_polish(Stages *stages) {
    // A hop that a few tries miss is no easier, unless it saves a dash.
    if (stages->easiest || (stages->planned && !presses_dash(&stages->script))) return;
    const Effort effort = {.tries = MANY_TRIES, .max_steps = 2 * budget_steps(stages->budget, 1)};
    take(stages, cheapest_first_finish(stages->search, effort).node);
}
