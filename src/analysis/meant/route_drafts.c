#include "analysis/meant/route_drafts.h"

RouteDraft route_drafts_of(Arena *arena, const Drafter *drafter, Itinerary itinerary, Route route) {
    const Terrain *terrain = &drafter->judgement->terrain;
    RouteDraft draft = {
        .itinerary = itinerary, .route = route, .positions = positions_of(arena, terrain, &route)};
    FOR_EACH (const Landmark, landmark, &drafter->landmarks)
        draft.passed += landmarks_is_passed(landmark, &draft.positions);

    draft.returns = route.hops.count + 1 - draft.positions.place_count;
    return draft;
}

Trip route_drafts_play(Drafter *drafter, Arena *arena, Itinerary itinerary, RouteDraft *draft) {
    const Terrain *terrain = &drafter->judgement->terrain;
    if (!drafter->search)
        drafter->search =
            search_copy(drafter->arena, drafter->judgement->search, &drafter->budget.spent);

    const Trip trip = itinerary_play(arena, drafter->search, &itinerary);
    if (!trip.arrived) return trip;

    drafter->budget.spent += script_ticks(&trip.script);
    *draft = route_drafts_of(arena, drafter, itinerary,
                             route_through(arena, terrain, &terrain->world, &trip));
    assert(itinerary.end || draft->route.status == STATUS_GOAL);
    return trip;
}

static bool starts_at_rest(const Terrain *terrain, const RouteHop *leg) {
    return terrain_is_surface(terrain, leg->hop.from) && step_is_at_rest(&leg->start);
}

bool route_drafts_section(Drafter *drafter, const RouteDraft *whole, int32_t position, int32_t hops,
                          RouteDraft *section) {
    const Terrain *terrain = &drafter->judgement->terrain;
    const Route *route = &whole->route;
    const RouteHop *legs = route->hops.items;
    if (route->hops.count < 6 * hops || route->stops.count > 0) return false;

    int32_t middle = 0;
    while (middle + 1 < route->hops.count && legs[middle].position < position)
        middle++;
    int32_t first = middle - hops, last = middle + hops;
    while (first >= 0 && !starts_at_rest(terrain, &legs[first]))
        first--;
    while (last < route->hops.count && !starts_at_rest(terrain, &legs[last]))
        last++;

    Itinerary itinerary = {.start = first >= 0 ? &legs[first].start : NULL};
    if (last < route->hops.count) {
        Waypoint *end = NEW(drafter->arena, Waypoint);
        *end = (Waypoint){.place = legs[last].hop.from,
                          .column = hop_column_under(&terrain->world, legs[last].start.x)};
        itinerary.end = end;
    }

    const Trip trip = {.start = itinerary.start,
                       .script = script_between(drafter->arena, &route->script,
                                                first >= 0 ? legs[first].start_tick : 0,
                                                itinerary.end ? legs[last].start_tick : INT32_MAX)};
    *section = route_drafts_of(drafter->arena, drafter, itinerary,
                               route_through(drafter->arena, terrain, &terrain->world, &trip));
    return true;
}

static bool is_better(const RouteDraft *draft, const RouteDraft *best, const Landmark *needed) {
    return draft->passed > best->passed && draft->returns <= best->returns &&
           draft->route.turns <= best->route.turns &&
           (!needed || landmarks_is_passed(needed, &draft->positions));
}

bool route_drafts_try(Drafter *drafter, RouteDraft *best, Waypoints waypoints,
                      const Landmark *needed) {
    const bool is_whole = !best->itinerary.start && !best->itinerary.end;
    Budget local = drafter->budget;
    local.scale = local.slowness;

    const Itinerary itinerary = {
        .start = best->itinerary.start,
        .end = best->itinerary.end,
        .waypoints = waypoints,
        .may_return = best->itinerary.may_return,
        .effort = {.tries = FEW_TRIES,
                   .max_steps = budget_steps(is_whole ? &drafter->budget : &local, 1)}};
    Arena scratch = {0};
    RouteDraft draft;
    const Trip trip = route_drafts_play(drafter, &scratch, itinerary, &draft);
    drafter->explored |= is_whole && trip.stops.count == 0 && ITEM(&waypoints, 0).heading == 0;

    const bool better = trip.arrived && is_better(&draft, best, needed);
    if (better)
        *best = route_drafts_of(drafter->arena, drafter, itinerary,
                                route_copy(drafter->arena, draft.route));
    arena_free(&scratch);
    return better;
}

int32_t route_drafts_position_beside(const Route *route, Cell tile) {
    int32_t position = 0, least = INT32_MAX;
    FOR_EACH (const RouteCell, step, &route->cells) {
        const int32_t distance =
            abs(step->cell.column - tile.column) + abs(step->cell.row - tile.row);
        if (distance >= least) continue;
        least = distance;
        position = step->position;
    }
    return position;
}

static bool try_in_slot(Drafter *drafter, RouteDraft *best, const Landmark *landmark, int32_t slot,
                        Waypoint added) {
    const Waypoints *known = &best->itinerary.waypoints;
    Waypoints all = {0};
    for (int32_t i = 0; i <= known->count; i++) {
        if (i == slot) PUSH(drafter->arena, &all, added);
        if (i < known->count) PUSH(drafter->arena, &all, known->items[i]);
    }
    return route_drafts_try(drafter, best, all, landmark);
}

Waypoint route_drafts_add(Drafter *drafter, RouteDraft *best, const Landmark *landmark) {
    const int32_t position = route_drafts_position_beside(&best->route, ITEM(&landmark->tiles, 0));
    int32_t slot = 0;
    while (slot < best->route.stops.count && best->route.stops.items[slot].position <= position)
        slot++;

    Waypoint waypoint = landmark->waypoint;
    if (try_in_slot(drafter, best, landmark, slot, waypoint)) return waypoint;

    // A route may come onto the landmark's own surface, but beyond it.
    const bool on_its_surface = best->positions.on_route[waypoint.place];
    for (waypoint.heading = 1; waypoint.heading >= -1 && on_its_surface; waypoint.heading -= 2)
        if (try_in_slot(drafter, best, landmark, slot, waypoint)) return waypoint;

    const int32_t last = best->itinerary.waypoints.count;
    if (slot < last && try_in_slot(drafter, best, landmark, last, landmark->waypoint))
        return landmark->waypoint;
    return (Waypoint){.place = NONE};
}
