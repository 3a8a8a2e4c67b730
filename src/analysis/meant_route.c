// It starts from the easiest route. Each landmark that this misses is tried as one more waypoint,
// and kept if the route then passes more of them in all, and comes back to no more places than it
// did.
#include "analysis/meant_route.h"

#include "analysis/budget.h"
#include "analysis/landmarks.h"
#include "base/heap.h"

// A route, and what it is worth.
typedef struct {
    Waypoints waypoints;
    Route route;
    Positions positions;
    int32_t passed;  // landmarks
    int32_t returns; // hops to a place where it has been
} Draft;

typedef struct {
    Arena *arena;
    const Judgement *judgement;
    const Terrain *terrain;
    Budget budget;
    Search *search; // NULL until it is needed
    Landmarks landmarks;
    Draft best;
    bool explored; // a plan has run out of places to go, so those that it did not see are no use
} Chooser;

static Draft draft_of(Arena *arena, const Chooser *chooser, Waypoints waypoints, Route route) {
    Draft draft = {.waypoints = waypoints,
                   .route = route,
                   .positions = positions_of(arena, chooser->terrain, &route)};
    FOR_EACH (const Landmark, landmark, &chooser->landmarks)
        draft.passed += landmarks_is_passed(landmark, &draft.positions);

    draft.returns = route.hops.count + 1;
    for (int32_t place = 0; place < chooser->terrain->places.count; place++)
        draft.returns -= draft.positions.on_route[place];
    return draft;
}

static Trip play(Arena *arena, Chooser *chooser, const Itinerary *itinerary) {
    if (!chooser->search)
        chooser->search =
            search_copy(chooser->arena, chooser->judgement->search, &chooser->budget.spent);
    return itinerary_play(arena, chooser->search, itinerary);
}

static Draft draft_along(Arena *arena, Chooser *chooser, Waypoints waypoints, const Trip *trip) {
    const Terrain *terrain = chooser->terrain;
    const Route route = route_through(arena, terrain, &terrain->world, trip);
    assert(route.status == STATUS_GOAL);
    chooser->budget.spent += script_ticks(&trip->script);
    return draft_of(arena, chooser, waypoints, route);
}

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

// Cells with no station near them steer nothing. The route stays as it is unless it gets to all.
static ViaMiss follow(Chooser *chooser, const Cells *via) {
    const Terrain *terrain = chooser->terrain;
    Itinerary itinerary = {
        .effort = {.tries = MANY_TRIES, .max_steps = budget_steps(&chooser->budget, STAGES - 1)},
        .any_way = true};
    Indexes cells = {0}; // of the waypoints
    for (int32_t i = 0; i < via->count; i++) {
        const Waypoint waypoint = landmarks_waypoint_at(terrain, via->items[i]);
        if (waypoint.place == NONE) continue;
        PUSH(chooser->arena, &itinerary.waypoints, waypoint);
        PUSH(chooser->arena, &cells, i);
    }
    if (cells.count == 0) return (ViaMiss){0};

    const Trip trip = play(chooser->arena, chooser, &itinerary);
    if (trip.won) {
        chooser->best = draft_along(chooser->arena, chooser, itinerary.waypoints, &trip);
        return (ViaMiss){0};
    }
    if (trip.stops.count == cells.count)
        return (ViaMiss){.cause = VIA_NO_WAY_ON, .index = LAST(&cells)};
    return (ViaMiss){.cause = VIA_NO_WAY_THERE, .index = ITEM(&cells, trip.stops.count)};
}

// The position of the route's cell that is nearest to a tile, through walls too.
static int32_t position_beside(const Route *route, Cell tile) {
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

static Waypoints with_waypoint(Arena *arena, const Waypoints *waypoints, int32_t slot,
                               Waypoint added) {
    Waypoints all = {0};
    for (int32_t i = 0; i <= waypoints->count; i++) {
        if (i == slot) PUSH(arena, &all, added);
        if (i < waypoints->count) PUSH(arena, &all, waypoints->items[i]);
    }
    return all;
}

static bool is_better(const Chooser *chooser, const Draft *draft, const Landmark *landmark) {
    return draft->passed > chooser->best.passed && draft->returns <= chooser->best.returns &&
           draft->route.turns <= chooser->best.route.turns &&
           landmarks_is_passed(landmark, &draft->positions);
}

// Returns whether the route now passes it.
static bool try_waypoint(Chooser *chooser, const Landmark *landmark, int32_t slot,
                         int32_t heading) {
    Waypoint waypoint = landmark->waypoint;
    waypoint.heading = heading;
    const Itinerary itinerary = {
        .waypoints = with_waypoint(chooser->arena, &chooser->best.waypoints, slot, waypoint),
        .effort = {.tries = FEW_TRIES, .max_steps = budget_steps(&chooser->budget, 1)}};

    Arena scratch = {0};
    const Trip trip = play(&scratch, chooser, &itinerary);
    chooser->explored |= trip.stops.count == 0 && slot == 0 && heading == 0;

    bool better = false;
    if (trip.won) {
        const Draft draft = draft_along(&scratch, chooser, itinerary.waypoints, &trip);
        better = is_better(chooser, &draft, landmark);
    }
    if (better) {
        Trip kept = trip;
        UNSHARE(chooser->arena, &kept.script);
        chooser->best = draft_along(chooser->arena, chooser, itinerary.waypoints, &kept);
    }
    arena_free(&scratch);
    return better;
}

static void try_landmark(Chooser *chooser, const Landmark *landmark) {
    const Draft *best = &chooser->best;
    const int32_t position = position_beside(&best->route, ITEM(&landmark->tiles, 0));
    int32_t slot = 0;
    while (slot < best->route.stops.count && best->route.stops.items[slot].position <= position)
        slot++;
    if (try_waypoint(chooser, landmark, slot, 0)) return;

    // A route may come onto the landmark's own surface, but beyond it.
    const bool on_its_surface = best->positions.on_route[landmark->waypoint.place];
    for (int32_t heading = 1; heading >= -1 && on_its_surface; heading -= 2)
        if (try_waypoint(chooser, landmark, slot, heading)) return;
    if (slot < best->waypoints.count) try_waypoint(chooser, landmark, best->waypoints.count, 0);
}

static bool may_be_added(const Chooser *chooser, const Landmark *landmark) {
    const int32_t place = landmark->waypoint.place;
    if (place == NONE || landmarks_is_passed(landmark, &chooser->best.positions)) return false;
    return !chooser->explored || play_tree_has_seen(search_tree(chooser->search), place);
}

static void add_landmarks(Chooser *chooser) {
    const int64_t last_step = chooser->budget.spent + budget_steps(&chooser->budget, STAGES - 1);
    Heap queue = {0};
    for (int32_t i = 0; i < chooser->landmarks.count && chooser->budget.spent < last_step; i++) {
        const Landmark *landmark = &chooser->landmarks.items[i];
        if (!may_be_added(chooser, landmark)) continue;
        const int32_t position = position_beside(&chooser->best.route, ITEM(&landmark->tiles, 0));
        heap_push(chooser->arena, &queue, (HeapEntry){.major = position, .index = i});
        chooser->budget.spent += chooser->best.route.cells.count / 32;
    }

    while (queue.count > 0 && chooser->budget.spent < last_step) {
        const Landmark *landmark = &chooser->landmarks.items[heap_pop(&queue).index];
        if (may_be_added(chooser, landmark)) try_landmark(chooser, landmark);
    }
}

void meant_route_choose(Judgement *judgement, const Grid *tiles, const Cells *via) {
    assert(judgement->verdict == VERDICT_COMPLETABLE);
    const Terrain *terrain = &judgement->terrain;
    Chooser chooser = {.arena = judgement->arena,
                       .judgement = judgement,
                       .terrain = terrain,
                       .budget = budget_for(terrain),
                       .landmarks = landmarks_find(judgement->arena, terrain, tiles)};
    chooser.best = draft_of(chooser.arena, &chooser, (Waypoints){0}, judgement->route);

    // A tour goes where the pickups are.
    const bool toured = terrain_prize(terrain) == TILE_PICKUP;
    if (!toured) {
        judgement->via_miss = follow(&chooser, via);
        add_landmarks(&chooser);
    }
    judgement->route = chooser.best.route;
    judgement->waypoints = chooser.best.waypoints;

    const int32_t index = first_not_passed(terrain, &judgement->route, via);
    if (judgement->via_miss.cause == VIA_FOLLOWED && index != NONE)
        judgement->via_miss =
            (ViaMiss){.cause = toured ? VIA_TOURED : VIA_NO_STATION, .index = index};
}
