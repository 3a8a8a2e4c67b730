#include "analysis/difficulty.h"

#include "analysis/budget.h"
#include "analysis/stages.h"
#include "search/cheapest_first.h"
#include "search/hop_attempt.h"
#include "search/hop_candidates.h"

static void list_hops_over(const Judgement *judgement, Bound *bound, int32_t max_dashes,
                           Indexes *hops) {
    const Route *route = &judgement->route;
    for (int32_t i = 0; i < route->hops.count; i++) {
        const RouteHop *leg = &route->hops.items[i];
        if (leg->dashes <= max_dashes || bound_reaches(bound, leg->hop.to)) continue;
        PUSH(judgement->arena, hops, i);
        if (!terrain_is_surface(&judgement->terrain, leg->hop.to)) return;
        bound_start_on(bound, leg->hop.to, max_dashes);
        if (!bound_rules_out_win(bound)) return;
    }
}

// A player with a pool of `max_dashes` that every floor refills can make every hop that small.
Indexes hops_over_budget(const Judgement *judgement, int32_t max_dashes) {
    const Terrain *terrain = &judgement->terrain;
    Indexes hops = {0};
    bool suspect = false;
    FOR_EACH (const RouteHop, leg, &judgement->route.hops)
        suspect |= leg->dashes > max_dashes;
    World world = terrain->world;
    world.physics.dash.pool = max_dashes;
    world.floors_refill = true;
    for (int32_t stage = 0; suspect && !judgement->unprovable && hops.count == 0 && stage < STAGES;
         stage++) {
        Arena scratch = {0};
        Bound *bound = bound_new(&scratch, terrain, &world, budget_bound(terrain, stage));
        bound_start_at(bound, world.grid->spawn);
        if (bound_rules_out_win(bound)) list_hops_over(judgement, bound, max_dashes, &hops);
        suspect = !(bound_found(bound) & RAN_OUT);
        arena_free(&scratch);
    }
    return hops;
}

// Returns the node that has made the hop, or NONE.
static int32_t hop_without_dash(Search *search, int32_t node, int32_t from, int32_t to) {
    for (int32_t number = 0; node != NONE && number < PLAN_MORE_TRIES; number++) {
        Outcome outcome =
            attempt_hop(search, node, (Aim){from, to, 0, search_state(search, node)->x}, number);
        if (outcome.surface == to) return pilot_keep(&outcome.pilot);
    }
    return NONE;
}

bool checkpoint_aside(const Judgement *judgement, int32_t surface) {
    Search *search = judgement->search;
    FOR_EACH (const Link, link, links_of(search, surface)) {
        if (link->dashes > 0 || link->doubtful ||
            !(terrain_place(search->terrain, link->to)->bears & TILE_CHECKPOINT))
            continue;
        bool on_route = false;
        for (int32_t i = 0; i <= judgement->route.hops.count && !on_route; i++)
            on_route = route_place(&judgement->route, i) == link->to;
        const int32_t there =
            on_route ? NONE
                     : hop_without_dash(search, search->visits[surface].best, surface, link->to);
        if (hop_without_dash(search, there, link->to, surface) != NONE) return true;
    }
    return false;
}

// What the weak player's bound allows; nothing if it rules out a win.
static Possibilities weak_bound(const Search *search, int32_t stage) {
    Arena scratch = {0};
    Bound *bound =
        bound_new(&scratch, search->terrain, &search->world, budget_bound(search->terrain, stage));
    search_seed_bound(search, bound);
    const Possibilities found =
        bound_rules_out_win(bound) ? 0 : (Possibilities)(bound_found(bound) | MAY_WIN);
    arena_free(&scratch);
    return found;
}

// After the last place of the route that the weak player gets to with all the SP that the route
// has there, the next hop is the one that asks too much.
static int32_t first_hop_missed(const Route *route, const Search *search) {
    int32_t missed = 0;
    for (int32_t i = 0; i + 1 < route->hops.count; i++) {
        const RouteHop *leg = &route->hops.items[i];
        const bool toured = search->world.grid->collect_all;
        if (toured ? search->visits[leg->hop.to].seen : search_sp(search, leg->hop.to) >= leg->sp)
            missed = i + 1;
        else if (toured)
            break;
    }
    return missed;
}

int32_t hop_too_tight(const Judgement *judgement, double margin) {
    const Terrain *terrain = &judgement->terrain;
    const Physics physics = physics_weakened(&terrain->world.physics, margin);
    if (judgement->route.hops.count == 0 || judgement->unprovable) return NONE;
    const World world = world_make(&physics, terrain->world.grid);
    Hunt hunt =
        hunt_new(judgement->arena, terrain, &world, envelope_of(judgement->envelopes, &physics));
    for (int32_t stage = 0; stage < STAGES; stage++) {
        // A search that was cut short would say nothing about the level.
        if (budget_is_short(terrain, stage) || hunt_on(&hunt, stage)) return NONE;
        const Possibilities found = stage + 1 < STAGES ? weak_bound(hunt.search, stage) : 0;
        if (found & MAY_LEAVE_MODEL) return NONE;
        if (!found) break;
    }
    return first_hop_missed(&judgement->route, hunt.search);
}
