// The route is planned again through the same waypoints, keeping off each narrow hop met so far.
// Those that the last such route still has are the ones with no way round.
#include "analysis/windows/hard_hops.h"

#include "analysis/windows/route_windows.h"

enum { MOST_PLANS = 4 };

typedef struct {
    Arena arena;
    const Judgement *judgement;
    double min_window_ms;
} Finder;

static uint64_t key_of(const RouteHop *leg) {
    return pair_key(leg->hop.from, leg->hop.to);
}

// Adds a route's narrow hops to a set. Returns how many are new to it.
static int32_t add_narrow(Finder *finder, const Route *route, Table *set) {
    int32_t added = 0;
    FOR_EACH (const RouteHop, leg, &route->hops)
        if (route_windows_is_under(finder->judgement, leg, finder->min_window_ms))
            added += table_add(&finder->arena, set, key_of(leg));
    return added;
}

static bool has_same_hops(const Route *route, const Route *other) {
    bool same = route->hops.count == other->hops.count;
    for (int32_t i = 0; same && i < route->hops.count; i++)
        same = key_of(&route->hops.items[i]) == key_of(&other->hops.items[i]);
    return same;
}

// Those of the route's narrow hops that the easiest route found has too.
static Table unavoidable(Finder *finder, Table own) {
    Arena *arena = &finder->arena;
    const Judgement *judgement = finder->judgement;
    const Terrain *terrain = &judgement->terrain;
    Itinerary itinerary = {.waypoints = judgement->itinerary.waypoints,
                           .may_return = judgement->itinerary.may_return,
                           .avoided = table_copy(arena, &own)};

    Budget budget = budget_for(terrain);
    Search *search = search_copy(arena, judgement->search, &budget.spent);
    for (int32_t plan = 0; plan < MOST_PLANS; plan++) {
        itinerary.effort = (Effort){.tries = FEW_TRIES, .max_steps = budget_steps(&budget, 1)};
        const Trip trip = itinerary_play(arena, search, &itinerary);
        if (!trip.arrived) break;

        Route other = route_through(arena, terrain, &terrain->world, &trip);
        if (has_same_hops(&other, &judgement->route)) break;
        route_windows_measure(judgement, &budget, finder->min_window_ms, &other);
        if (add_narrow(finder, &other, &itinerary.avoided) > 0) continue;

        // A narrow hop of an earlier plan is no way round.
        Table left = {0}, both = table_copy(arena, &own);
        add_narrow(finder, &other, &left);
        return add_narrow(finder, &other, &both) == 0 ? left : own;
    }
    return own;
}

Indexes hard_hops_find(Judgement *judgement, double min_window_ms) {
    route_windows_ensure(judgement, min_window_ms);
    const Route *route = &judgement->route;
    Finder finder = {.judgement = judgement, .min_window_ms = min_window_ms};

    Table hard = {0};
    if (add_narrow(&finder, route, &hard) > 0 && terrain_prize(&judgement->terrain) != TILE_PICKUP)
        hard = unavoidable(&finder, hard);

    // A hop that the route takes twice is reported once.
    Indexes hops = {0};
    Table listed = {0};
    for (int32_t i = 0; i < route->hops.count; i++) {
        const RouteHop *leg = &route->hops.items[i];
        if (route_windows_is_under(judgement, leg, min_window_ms) &&
            table_get(&hard, key_of(leg)) != NONE && table_add(&finder.arena, &listed, key_of(leg)))
            PUSH(judgement->arena, &hops, i);
    }

    arena_free(&finder.arena);
    return hops;
}
