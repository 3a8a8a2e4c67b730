#include "analysis/stages.h"

#include "analysis/budget.h"
#include "search/any_route.h"
#include "search/cheapest_first.h"

Hunt hunt_new(Arena *arena, const Terrain *terrain, const World *world, const Envelope *envelope) {
    return (Hunt){.search = search_new(arena, terrain, world, envelope)};
}

static void take(Hunt *hunt, int32_t node) {
    if (node == NONE) return;
    hunt->won = true;
    hunt->script = (Script){0};
    search_script(hunt->search, node, &hunt->script);
}

bool hunt_on(Hunt *hunt, int32_t stage) {
    Search *search = hunt->search;
    const Terrain *terrain = search->terrain;
    if (hunt->won) return true;
    if (search->world.grid->collect_all) {
        hunt->easiest = true;
        hunt->won = tour_find(search, &hunt->tour, budget_tour(terrain, stage), &hunt->script);
        return hunt->won;
    }
    if (stage == 0) {
        const Plan first = plan(search, (Effort){PLAN_TRIES, budget_steps(terrain, 1), NONE});
        hunt->easiest = first.node != NONE && !first.doubts;
        take(hunt, first.node);
    }
    if (!hunt->won) {
        explore(search, budget_steps(terrain, stage), stage > 0);
        take(hunt, search->win);
    }
    return hunt->won;
}

void hunt_polish(Hunt *hunt) {
    if (hunt->easiest) return;
    take(hunt, plan(hunt->search,
                    (Effort){PLAN_MORE_TRIES, 2 * budget_steps(hunt->search->terrain, 1), NONE})
                   .node);
}
