#include "analysis/reachability.h"

#include "search/any_route.h"

enum { MOST_STEPS = 1000000 };

// Stops wanting what the bound rules out. False if a finer bound would be no use.
static bool rule_out(const Terrain *terrain, Search *search, const Indexes *places,
                     BoundOptions options, Access *access) {
    Arena scratch = {0};
    Bound *bound = bound_new(&scratch, terrain, &terrain->world, options);
    search_seed_bound(search, bound);
    const bool complete = !(bound_run(bound, MAY_LEAVE_MODEL) & (MAY_LEAVE_MODEL | GAVE_UP));

    for (int32_t i = 0; complete && i < places->count; i++) {
        const int32_t place = places->items[i];
        if (bound_reaches(bound, place) || play_tree_has_seen(search_tree(search), place)) continue;
        access[i] = ACCESS_NEVER;
        search_give_up_on(search, place);
    }

    arena_free(&scratch);
    return complete;
}

Access *reachability_of(const Judgement *judgement, Budget *budget, const Indexes *places,
                        bool wants_never) {
    Access *access = NEW_ARRAY(judgement->arena, Access, places->count);
    if (places->count == 0) return access;
    Arena scratch = {0};
    Search *search = search_copy(&scratch, judgement->search, &budget->spent);
    search_survey(search, places);

    bool provable = !judgement->unprovable;
    for (int32_t stage = 0; stage < STAGES && !search_finished(search); stage++) {
        // These answers give warnings and not verdicts, so the last and dearest stage is cut short.
        const bool last = stage + 1 == STAGES;
        const int64_t steps = budget_steps(budget, stage) / (last ? 8 : 1);
        any_route_explore(search, steps < MOST_STEPS ? steps : MOST_STEPS, stage > 0);
        if (!provable || last || search_finished(search)) continue;

        BoundOptions options = budget_bound(budget, stage);
        if (!wants_never) options.max_ticks = MOST_STEPS;
        provable = rule_out(&judgement->terrain, search, places, options, access);
    }

    for (int32_t i = 0; i < places->count; i++) {
        if (!play_tree_has_seen(search_tree(search), places->items[i])) continue;
        assert(access[i] != ACCESS_NEVER);
        access[i] = ACCESS_REACHED;
    }
    arena_free(&scratch);
    return access;
}
