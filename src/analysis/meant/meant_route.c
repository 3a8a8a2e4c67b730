// It starts from the easiest route. Each landmark that this misses is tried as one more waypoint,
// and kept if the route then passes more of them in all, and turns back no more than it did.
#include "analysis/meant/meant_route.h"

#include "analysis/meant/route_drafts.h"
#include "analysis/meant/side_rooms.h"
#include "base/heap.h"

// A long route is first tried only within so many hops of a landmark.
enum { SECTION_HOPS = 10 };

typedef VEC(const Landmark *) Missed;

// The first of the cells that the route does not come near, after it has come near those before.
static int32_t first_not_passed(const Terrain *terrain, const Route *route, const Cells *via) {
    int32_t step = 0;
    for (int32_t i = 0; i < via->count; i++) {
        const Nearby nearby = positions_nearby(terrain, via->items[i]);
        bool near = false;
        for (; step < route->cells.count && !near; step += !near)
            for (int32_t k = 0; k < nearby.count; k++)
                near |= cell_equals(nearby.cells[k], route->cells.items[step].cell);
        if (!near) return i;
    }
    return NONE;
}

static int32_t dashes_of(const RouteDraft *draft) {
    int32_t dashes = 0;
    FOR_EACH (const RouteHop, leg, &draft->route.hops)
        dashes += leg->dashes;
    return dashes;
}

// The tiles that it goes over a second time.
static int32_t retraced(const RouteDraft *draft) {
    return draft->route.cells.count - (int32_t)draft->positions.by_cell.count;
}

// A route keeps off the platforms that it has left. But where coming down on one farther along
// saves dashes, that is no turning back.
static void rejoin_if_easier(Drafter *drafter, RouteDraft *best) {
    if (dashes_of(best) == 0) return;
    Itinerary itinerary = best->itinerary;
    itinerary.may_return = true;

    RouteDraft other;
    if (route_drafts_play(drafter, drafter->arena, itinerary, &other).arrived &&
        dashes_of(&other) < dashes_of(best) && retraced(&other) <= retraced(best))
        *best = other;
}

// Cells with no station near them steer nothing. The route stays as it is unless it gets to all.
static ViaMiss follow(Drafter *drafter, RouteDraft *best, const Cells *via) {
    Itinerary itinerary = {
        .effort = {.tries = MANY_TRIES, .max_steps = budget_steps(&drafter->budget, STAGES - 1)},
        .any_way = true};
    Indexes cells = {0}; // of the waypoints
    for (int32_t i = 0; i < via->count; i++) {
        const Waypoint waypoint =
            landmarks_waypoint_at(&drafter->judgement->terrain, via->items[i]);
        if (waypoint.place == NONE) continue;
        PUSH(drafter->arena, &itinerary.waypoints, waypoint);
        PUSH(drafter->arena, &cells, i);
    }
    if (cells.count == 0) return (ViaMiss){0};

    const Trip trip = route_drafts_play(drafter, drafter->arena, itinerary, best);
    if (trip.arrived) {
        rejoin_if_easier(drafter, best);
        return (ViaMiss){0};
    }
    if (trip.stops.count == cells.count)
        return (ViaMiss){.cause = VIA_NO_WAY_ON, .index = LAST(&cells)};
    return (ViaMiss){.cause = VIA_NO_WAY_THERE, .index = ITEM(&cells, trip.stops.count)};
}

static bool may_be_added(const Drafter *drafter, const RouteDraft *best, const Landmark *landmark) {
    const int32_t place = landmark->waypoint.place;
    if (place == NONE || landmarks_is_passed(landmark, &best->positions)) return false;
    return !drafter->explored || play_tree_has_seen(search_tree(drafter->search), place);
}

// A few are simply tried. Of many, those in side rooms are not.
static void leave_out_side_rooms(const Drafter *drafter, const Grid *tiles, const Route *route,
                                 Missed *missed) {
    enum { FEW = 4 };
    if (missed->count <= FEW || (drafter->judgement->terrain.kinds & TILE_PORTAL)) return;

    Arena scratch = {0};
    SideRooms *rooms = side_rooms_new(&scratch, tiles, route);
    int32_t kept = 0;
    for (int32_t i = 0; i < missed->count; i++)
        if (!side_rooms_hold(rooms, ITEM(&missed->items[i]->tiles, 0)))
            missed->items[kept++] = missed->items[i];
    missed->count = kept;
    arena_free(&scratch);
}

// Those that are worth a try, by the position that they lie beside.
static Heap missed_landmarks(Drafter *drafter, const RouteDraft *best, const Grid *tiles,
                             int64_t last_step) {
    Missed missed = {0};
    FOR_EACH (const Landmark, landmark, &drafter->landmarks)
        if (may_be_added(drafter, best, landmark)) PUSH(drafter->arena, &missed, landmark);
    leave_out_side_rooms(drafter, tiles, &best->route, &missed);

    Heap queue = {0};
    for (int32_t i = 0; i < missed.count && drafter->budget.spent < last_step; i++) {
        const Landmark *landmark = missed.items[i];
        const HeapEntry entry = {
            .major = route_drafts_position_beside(&best->route, ITEM(&landmark->tiles, 0)),
            .index = (int32_t)(landmark - drafter->landmarks.items)};
        heap_push(drafter->arena, &queue, entry);
        drafter->budget.spent += best->route.cells.count / 32;
    }
    return queue;
}

static void add_landmarks(Drafter *drafter, RouteDraft *best, const Grid *tiles) {
    const int64_t last_step = drafter->budget.spent + budget_steps(&drafter->budget, STAGES - 1);
    Heap queue = missed_landmarks(drafter, best, tiles, last_step);

    // What is gained in sections is then played all at once.
    Waypoints gained = {0};
    Missed singly = {0};
    RouteDraft section = {0};
    while (queue.count > 0 && drafter->budget.spent < last_step) {
        const HeapEntry next = heap_pop(&queue);
        const Landmark *landmark = &drafter->landmarks.items[next.index];
        if (section.itinerary.waypoints.count > 0 &&
            landmarks_is_passed(landmark, &section.positions))
            continue;

        if (route_drafts_section(drafter, best, (int32_t)next.major, SECTION_HOPS, &section)) {
            const Waypoint waypoint = route_drafts_add(drafter, &section, landmark);
            if (waypoint.place == NONE) continue;
            PUSH(drafter->arena, &gained, waypoint);
        }
        PUSH(drafter->arena, &singly, landmark);
    }
    if (gained.count > 1) route_drafts_try(drafter, best, gained, NULL);

    for (int32_t i = 0; i < singly.count && drafter->budget.spent < last_step; i++)
        if (may_be_added(drafter, best, singly.items[i]))
            route_drafts_add(drafter, best, singly.items[i]);
}

void meant_route_choose(Judgement *judgement, const Grid *tiles, const Cells *via) {
    assert(judgement->verdict == VERDICT_COMPLETABLE);
    const Terrain *terrain = &judgement->terrain;
    Arena scratch = {0};
    Drafter drafter = {.arena = &scratch,
                       .judgement = judgement,
                       .budget = budget_for(terrain),
                       .landmarks = landmarks_find(&scratch, terrain, tiles)};

    // A tour goes where the pickups are.
    const bool toured = terrain_prize(terrain) == TILE_PICKUP;
    if (!toured && drafter.landmarks.count + via->count > 0) {
        RouteDraft best =
            route_drafts_of(drafter.arena, &drafter, (Itinerary){0}, judgement->route);
        judgement->via_miss = follow(&drafter, &best, via);
        add_landmarks(&drafter, &best, tiles);
        if (best.itinerary.waypoints.count > 0) {
            judgement->itinerary = best.itinerary;
            UNSHARE(judgement->arena, &judgement->itinerary.waypoints);
            judgement->route = route_copy(judgement->arena, best.route);
        }
    }
    arena_free(&scratch);

    const int32_t index = first_not_passed(terrain, &judgement->route, via);
    if (judgement->via_miss.cause == VIA_FOLLOWED && index != NONE)
        judgement->via_miss =
            (ViaMiss){.cause = toured ? VIA_TOURED : VIA_NO_STATION, .index = index};
}
