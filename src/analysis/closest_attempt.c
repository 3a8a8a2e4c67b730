#include "analysis/closest_attempt.h"

#include <math.h>

#include "analysis/budget.h"
#include "search/cheapest_first.h"
#include "search/manoeuvre_choice.h"

enum { TRIES = 200 };

// The hop that the verdict turns on, if the search got to its start. Else the one to the same
// target from the nearest place that it did get to.
static Hop hop_to_try(const Judgement *judgement, const Search *search) {
    const Terrain *terrain = &judgement->terrain;
    const RouteHop *dearest = route_dearest_hop(&judgement->route);
    Hop hop = {.from = NONE, .to = NONE};
    if (judgement->blocks.count > 0)
        hop = judgement->blocks.items[0];
    else if (judgement->missed.count > 0)
        hop.to = terrain_marker_at(terrain, judgement->missed.items[0]);
    else if (dearest)
        hop = dearest->hop;
    if (hop.to == NONE || (hop.from != NONE && search->visits[hop.from].best != NONE)) return hop;
    hop = hop_between(terrain, search->start, hop.to, 0);
    for (int32_t surface = 0; surface < terrain->surface_count; surface++) {
        const Hop other = hop_between(terrain, surface, hop.to, 0);
        if (search->visits[surface].best != NONE && other.length < hop.length) hop = other;
    }
    return hop;
}

static int32_t count_ticks(const Script *script) {
    int32_t ticks = 0;
    FOR_EACH (const Run, run, script)
        ticks += run->ticks;
    return ticks;
}

ClosestAttempt closest_attempt_find(const Judgement *judgement) {
    Arena *arena = judgement->arena;
    const Terrain *terrain = &judgement->terrain;
    Search *search = judgement->search;
    const Hop hop = search ? hop_to_try(judgement, search) : (Hop){.to = NONE};
    if (hop.to == NONE)
        return (ClosestAttempt){.route = route_of(arena, terrain, &terrain->world, (Script){0})};
    int32_t node = search->visits[hop.from].best;
    const int32_t easiest =
        plan(search, (Effort){PLAN_MORE_TRIES, budget_steps(terrain, 1), hop.from}).node;
    if (easiest != NONE && search_state(search, easiest)->sp >= search_state(search, node)->sp)
        node = easiest;
    Script script = {0};
    search_script(search, node, &script);
    ClosestAttempt best = {
        route_of(arena, terrain, &terrain->world, script), {0}, count_ticks(&script)};
    const Aim aim = {hop.from, hop.to, search_state(search, node)->sp,
                     search_state(search, node)->x};
    double least_miss = INFINITY;
    int32_t closest = node;
    for (int32_t number = 0; number < TRIES; number++) {
        Outcome outcome =
            manoeuvre_play(search, node, aim.from, aim.to,
                           (Manoeuvre[]){number < PLAIN_MANOEUVRES ? aim_plain(search, aim, number)
                                                                   : aim_random(search, aim)});
        if (outcome.miss >= least_miss) continue;
        least_miss = outcome.miss;
        closest = pilot_keep(&outcome.pilot);
    }
    search_script(search, closest, &best.attempt);
    return best;
}
