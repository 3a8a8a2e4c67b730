#include "analysis/reachability.h"

#include "analysis/budget.h"
#include "search/any_route.h"

enum { MOST_STEPS = 1000000 };

// A pickup tour has thrown its earlier plays away, so that search starts again from the spawn.
static void begin(Search *search, const Indexes *places) {
    const Terrain *terrain = search->terrain;
    if (search->quest == QUEST_TOUR || search->quest == QUEST_LAST_PICKUP)
        search_restart(search, state_at(&search->world, search->world.grid->spawn), QUEST_SURVEY);
    search->quest = QUEST_SURVEY;
    search->explorer = NULL;
    search->wanted_count = 0;
    for (int32_t place = 0; place < terrain->places.count; place++)
        search->visits[place].wanted = false;
    FOR_EACH (const int32_t, place, places)
        if (!search->visits[*place].seen) search_want(search, *place);
}

// Stops wanting what the bound rules out. False if a finer bound would be no use.
static bool rule_out(Search *search, const Indexes *places, BoundOptions options, Access *access) {
    Arena scratch = {0};
    Bound *bound = bound_new(&scratch, search->terrain, &search->world, options);
    search_seed_bound(search, bound);
    const bool complete = !(bound_run(bound, MAY_LEAVE_MODEL) & (MAY_LEAVE_MODEL | RAN_OUT));
    for (int32_t i = 0; complete && i < places->count; i++) {
        Visit *visit = &search->visits[places->items[i]];
        if (!visit->wanted || bound_reaches(bound, places->items[i])) continue;
        access[i] = ACCESS_NEVER;
        visit->wanted = false;
        search->wanted_count--;
    }
    arena_free(&scratch);
    return complete;
}

Access *survey(const Judgement *judgement, const Indexes *places, bool wants_never) {
    Search *search = judgement->search;
    Access *access = NEW_ARRAY(judgement->arena, Access, places->count);
    if (places->count == 0) return access;
    begin(search, places);
    // These answers give warnings and not verdicts, so the last and dearest stage is cut short.
    bool provable = !judgement->unprovable;
    for (int32_t stage = 0; stage < STAGES && !search_finished(search); stage++) {
        const int64_t steps = budget_steps(search->terrain, stage) / (stage + 1 < STAGES ? 1 : 8);
        explore(search, steps < MOST_STEPS ? steps : MOST_STEPS, stage > 0);
        BoundOptions options = budget_bound(search->terrain, stage);
        if (!wants_never) options.max_ticks = MOST_STEPS;
        if (provable && stage + 1 < STAGES && !search_finished(search))
            provable = rule_out(search, places, options, access);
    }
    for (int32_t i = 0; i < places->count; i++)
        if (search->visits[places->items[i]].seen) access[i] = ACCESS_REACHED;
    return access;
}
