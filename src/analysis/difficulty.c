#include "analysis/difficulty.h"

#include "analysis/spawn_bound.h"
#include "analysis/stages.h"
#include "analysis/windows/route_windows.h"
#include "search/single_hop.h"

static bool has_dear_hop_after(const Route *route, int32_t hop, int32_t max_dashes) {
    for (int32_t i = hop + 1; i < route->hops.count; i++)
        if (route->hops.items[i].dashes > max_dashes) return true;
    return false;
}

// A bound that rules out a win, or NULL. `found` is what that of the whole level last found.
static Bound *rule_out_win(Arena *arena, const Stages *stages, const World *world, Budget *budget,
                           int32_t stage, Possibilities *found) {
    SpawnQuestion question = {.terrain = stages->terrain,
                              .world = world,
                              .search = stages->search,
                              .options = budget_bound(budget, stage)};
    Bound *bound =
        spawn_bound_has_frontier(stages->terrain) ? spawn_bound_toward_win(arena, &question) : NULL;
    if (bound && bound_rules_out_win(bound)) return bound;
    if (*found & GAVE_UP) return NULL;

    question.options = budget_bound(budget, stage);
    bound = spawn_bound_whole(arena, &question);
    const bool ruled_out = bound_rules_out_win(bound);
    *found = bound_found(bound);
    return ruled_out ? bound : NULL;
}

// Beyond the first hop, the bound has the level to itself. False if it gives up there.
static bool list_hops_over(const Judgement *judgement, Bound *bound, int32_t max_dashes,
                           Indexes *hops) {
    const Route *route = &judgement->route;
    for (int32_t i = 0; i < route->hops.count; i++) {
        const RouteHop *leg = &route->hops.items[i];
        if (leg->dashes <= max_dashes || bound_reaches(bound, leg->hop.to)) continue;
        if (!bound_rules_out_win(bound)) return !(bound_found(bound) & GAVE_UP);
        PUSH(judgement->arena, hops, i);

        if (!terrain_is_station(&judgement->terrain, leg->hop.to)) break;
        bound_start_from(bound, leg->hop.to, max_dashes, leg->keys);
        if (!has_dear_hop_after(route, i, max_dashes)) break;
        bound_run(bound, MAY_WIN);
        if (bound_found(bound) & GAVE_UP) return false;
    }
    return true;
}

Indexes difficulty_hops_over_budget(const Judgement *judgement, int32_t max_dashes, bool *gave_up) {
    const Terrain *terrain = &judgement->terrain;
    Indexes hops = {0};
    if (!has_dear_hop_after(&judgement->route, NONE, max_dashes)) return hops;

    // A player with a pool of `max_dashes` that every floor refills can make every hop that small.
    World world = terrain->world;
    world.physics.dash.pool = max_dashes;
    world.physics.dash.free = false;
    world.floors_refill = true;

    Arena scratch = {0};
    Budget budget = budget_for(terrain);
    const Envelope *envelope = envelope_of(judgement->envelopes, &world.physics);
    Stages frugal = stages_new(&scratch, terrain, &world, envelope, &budget);

    Possibilities found = 0;
    *gave_up = true;
    for (int32_t stage = 0; *gave_up && stage < STAGES; stage++) {
        Bound *bound = stages_run(&frugal, stage)
                           ? NULL
                           : rule_out_win(&scratch, &frugal, &world, &budget, stage, &found);
        *gave_up = bound ? !list_hops_over(judgement, bound, max_dashes, &hops)
                         : !frugal.won && !(found & (MAY_LEAVE_MODEL | MAY_RIDE));
        if (bound) break;
    }
    arena_free(&scratch);
    return hops;
}

bool difficulty_checkpoint_aside(const Judgement *judgement, Search **search, int32_t surface) {
    if (!*search) *search = search_copy(judgement->arena, judgement->search, NULL);
    const Indexes targets = single_hop_easy_targets(*search, surface);

    FOR_EACH (const int32_t, target, &targets) {
        const int32_t here = play_tree_best(search_tree(*search), surface);
        if (here == NONE ||
            !(terrain_place(&judgement->terrain, *target)->bears & TILE_CHECKPOINT) ||
            route_has_place(&judgement->route, *target))
            continue;

        const int32_t there = single_hop_without_dash(*search, here, surface, *target);
        if (there != NONE && single_hop_without_dash(*search, there, *target, surface) != NONE)
            return true;
    }
    return false;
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
                   : play_tree_sp_with(weak, leg->hop.to, leg->keys) >= leg->sp)
            missed = i + 1;
        else if (toured)
            break;
    }
    return missed;
}

// The first hop that the weak player misses on the way from the spawn, or NONE.
static int32_t missed_from_spawn(const Judgement *judgement, Stages *weak, const World *world,
                                 Budget *budget, bool *gave_up) {
    Possibilities found = 0;
    for (int32_t stage = 0; stage < STAGES; stage++) {
        // A search that was cut short says nothing about the level.
        const bool cut_short = budget_is_short(budget, stage);
        if (stages_run(weak, stage)) return NONE;
        if (stage + 1 == STAGES && !cut_short) break;

        Arena scratch = {0};
        const bool ruled_out = rule_out_win(&scratch, weak, world, budget, stage, &found);
        arena_free(&scratch);
        if (ruled_out) break;

        *gave_up = stage + 1 == STAGES;
        if (*gave_up || (found & (MAY_LEAVE_MODEL | MAY_RIDE))) return NONE;
    }
    return first_hop_missed(judgement, search_tree(weak->search));
}

// The same for one who is put down where a later hop starts.
static int32_t missed_from(const Judgement *judgement, Stages *weak, int32_t hop, bool *gave_up) {
    const RouteHop *leg = &judgement->route.hops.items[hop];
    search_restart_on(weak->search, leg->hop.from, leg->sp + leg->dashes, leg->start.motion.keys,
                      QUEST_GOAL);
    for (int32_t stage = 0; stage < STAGES; stage++) {
        *gave_up = budget_is_short(weak->budget, stage);
        if (stages_run(weak, stage)) *gave_up = false;
        if (weak->won || *gave_up) return NONE;
    }
    return max_int(first_hop_missed(judgement, search_tree(weak->search)), hop);
}

// The first hop from this one on whose window is not known to be wide, or NONE.
static int32_t next_narrow_hop(const Judgement *judgement, int32_t hop, double wide_ms) {
    const bool past_measure = wide_ms > WIDEST_WINDOW_MS;
    for (; hop < judgement->route.hops.count; hop++)
        if (past_measure ||
            route_windows_is_under(judgement, &judgement->route.hops.items[hop], wide_ms))
            return hop;
    return NONE;
}

int32_t difficulty_tight_hop(Judgement *judgement, double margin, bool *gave_up) {
    // A window is wide at 80 ms for a margin of 3 %, and in proportion for a greater one.
    const double wide_ms = 80 * max_real(margin / 0.03, 1);
    route_windows_ensure(judgement, wide_ms);
    if (next_narrow_hop(judgement, 0, wide_ms) == NONE) return NONE;

    const Terrain *terrain = &judgement->terrain;
    const Physics physics = physics_weakened(&terrain->world.physics, margin);
    const World world = world_make(&physics, terrain->world.grid);
    const Envelope *envelope = envelope_of(judgement->envelopes, &physics);
    Budget budget = budget_for(terrain);
    Stages weak = stages_new(judgement->arena, terrain, &world, envelope, &budget);

    int32_t missed = missed_from_spawn(judgement, &weak, &world, &budget, gave_up);
    while (missed != NONE) {
        const int32_t narrow = next_narrow_hop(judgement, missed, wide_ms);
        if (narrow == missed || narrow == NONE) return narrow;

        // A tour cannot be taken up halfway.
        *gave_up = terrain_prize(terrain) == TILE_PICKUP;
        missed = *gave_up ? NONE : missed_from(judgement, &weak, narrow, gave_up);
    }
    return NONE;
}
