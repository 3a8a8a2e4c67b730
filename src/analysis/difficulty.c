#include "analysis/difficulty.h"

#include "analysis/stages.h"
#include "search/single_hop.h"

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

Indexes difficulty_hops_over_budget(const Judgement *judgement, int32_t max_dashes) {
    const Terrain *terrain = &judgement->terrain;
    Indexes hops = {0};
    bool suspect = false;
    FOR_EACH (const RouteHop, leg, &judgement->route.hops)
        suspect |= leg->dashes > max_dashes;
    if (!suspect || judgement->unprovable) return hops;

    // A player with a pool of `max_dashes` that every floor refills can make every hop that small.
    World world = terrain->world;
    world.physics.dash.pool = max_dashes;
    world.floors_refill = true;

    Budget budget = budget_for(terrain);
    for (int32_t stage = 0; suspect && hops.count == 0 && stage < STAGES; stage++) {
        Arena scratch = {0};
        Bound *bound = bound_new(&scratch, terrain, &world, budget_bound(&budget, stage));
        bound_start_at(bound, world.grid->spawn);
        if (bound_rules_out_win(bound)) list_hops_over(judgement, bound, max_dashes, &hops);
        suspect = !(bound_found(bound) & GAVE_UP);
        arena_free(&scratch);
    }
    return hops;
}

static bool is_on_route(const Route *route, int32_t place) {
    for (int32_t i = 0; i <= route->hops.count; i++)
        if (route_place(route, i) == place) return true;
    return false;
}

bool difficulty_checkpoint_aside(const Judgement *judgement, Search **search, int32_t surface) {
    if (!*search) *search = search_copy(judgement->arena, judgement->search, NULL);
    const Indexes targets = single_hop_easy_targets(*search, surface);

    FOR_EACH (const int32_t, target, &targets) {
        const int32_t here = play_tree_best(search_tree(*search), surface);
        if (here == NONE ||
            !(terrain_place(&judgement->terrain, *target)->bears & TILE_CHECKPOINT) ||
            is_on_route(&judgement->route, *target))
            continue;

        const int32_t there = single_hop_without_dash(*search, here, surface, *target);
        if (there != NONE && single_hop_without_dash(*search, there, *target, surface) != NONE)
            return true;
    }
    return false;
}

// What the weak player's bound allows; nothing if it rules out a win.
static Possibilities weak_bound(const Stages *weak, const World *world, BoundOptions options) {
    Arena scratch = {0};
    Bound *bound = bound_new(&scratch, weak->terrain, world, options);
    search_seed_bound(weak->search, bound);

    const Possibilities found =
        bound_rules_out_win(bound) ? 0 : (Possibilities)(bound_found(bound) | MAY_WIN);
    arena_free(&scratch);
    return found;
}

// After the last place of the route that the weak player gets to with all the SP that the route
// has there, the next hop is the one that asks too much.
static int32_t first_hop_missed(const Judgement *judgement, const PlayTree *weak) {
    const Route *route = &judgement->route;
    // A tour keeps only its last leg's plays, and may pass a place twice.
    const bool toured = terrain_prize(&judgement->terrain) == TILE_PICKUP;

    int32_t missed = 0;
    for (int32_t i = 0; i + 1 < route->hops.count; i++) {
        const RouteHop *leg = &route->hops.items[i];
        if (toured ? play_tree_has_seen(weak, leg->hop.to)
                   : play_tree_sp(weak, leg->hop.to) >= leg->sp)
            missed = i + 1;
        else if (toured)
            break;
    }
    return missed;
}

int32_t difficulty_tight_hop(const Judgement *judgement, double margin) {
    const Terrain *terrain = &judgement->terrain;
    if (judgement->route.hops.count == 0 || judgement->unprovable) return NONE;

    const Physics physics = physics_weakened(&terrain->world.physics, margin);
    const World world = world_make(&physics, terrain->world.grid);
    const Envelope *envelope = envelope_of(judgement->envelopes, &physics);
    Budget budget = budget_for(terrain);
    Stages weak = stages_new(judgement->arena, terrain, &world, envelope, &budget);

    for (int32_t stage = 0; stage < STAGES; stage++) {
        // A search that was cut short would say nothing about the level.
        if (budget_is_short(&budget, stage) || stages_run(&weak, stage)) return NONE;
        if (stage + 1 == STAGES) break;

        const Possibilities found = weak_bound(&weak, &world, budget_bound(&budget, stage));
        if (found & MAY_LEAVE_MODEL) return NONE;
        if (!found) break;
    }
    return first_hop_missed(judgement, search_tree(weak.search));
}
