#include "search/itinerary.h"

#include "search/any_route.h"
#include "search/cheapest_first.h"
#include "search/steering.h"
#include "terrain/hop.h"

typedef struct {
    Arena *arena;
    Search *search;
    const Itinerary *itinerary;
    Table avoided;
    Trip trip;

    // Where the trip has got to:
    State state;
    int32_t place, heading;
} Traveller;

static int32_t any_way_to(Search *search, int32_t place, int64_t steps) {
    if (place != NONE) search_look_for(search, place);
    any_route_explore(search, steps, true);
    return place != NONE ? play_tree_best(search->tree, place) : play_tree_success(search->tree);
}

// NONE if the walk does not get there.
static int32_t walk_to(Traveller *traveller, int32_t node, const Waypoint *waypoint) {
    Search *search = traveller->search;
    const Axis *across = &search->world.across;
    traveller->heading = 0;
    if (!terrain_is_surface(search->terrain, waypoint->place)) return node;

    const int32_t column = hop_column_under(&search->world, play_tree_state(search->tree, node)->x);
    traveller->heading = compare_int(waypoint->column, column);
    if (traveller->heading == 0) traveller->heading = waypoint->heading;

    const Span surface = terrain_place(search->terrain, waypoint->place)->x;
    const double middle = (waypoint->column + 0.5) * across->tile - across->size / 2;
    const double margin = min_real(across->tile / 4, (surface.high - surface.low) / 4);
    const double x = clamp_real(middle, surface.low + 2 * margin, surface.high - 2 * margin);

    Play play = play_from(search, node);
    steering_walk(&play, (Span){x - margin, x + margin});
    const bool there = play_goes_on(&play) && steering_arrive(&play) == waypoint->place;
    return there ? play_keep(&play) : NONE;
}

static bool travel_to(Traveller *traveller, Waypoint waypoint) {
    Search *search = traveller->search;
    const Itinerary *itinerary = traveller->itinerary;
    const bool last = waypoint.place == NONE;
    search_restart_at(search, traveller->state, traveller->place, last ? QUEST_GOAL : QUEST_SURVEY);

    Indexes passed = {0};
    const Journey journey = {.to = waypoint,
                             .effort = itinerary->effort,
                             .heading = traveller->heading,
                             .avoided = &traveller->avoided,
                             .passed = &passed};
    int32_t node = cheapest_first_plan(search, &journey).node;
    if (node == NONE && itinerary->any_way)
        node = any_way_to(search, waypoint.place, itinerary->effort.max_steps);
    if (node != NONE && !last) node = walk_to(traveller, node, &waypoint);
    if (node == NONE) return false;

    FOR_EACH (const int32_t, place, &passed)
        if (!itinerary->may_return)
            table_add(traveller->arena, &traveller->avoided, pair_key(NONE, *place));
    play_tree_script(traveller->arena, search->tree, node, &traveller->trip.script);
    traveller->state = *play_tree_state(search->tree, node);
    traveller->place = waypoint.place;
    return true;
}

Trip itinerary_play(Arena *arena, Search *search, const Itinerary *itinerary) {
    Traveller traveller = {.arena = arena,
                           .search = search,
                           .itinerary = itinerary,
                           .avoided = table_copy(arena, &itinerary->avoided),
                           .trip = {.start = itinerary->start},
                           .state = itinerary->start ? *itinerary->start : search->spawn,
                           .place = search->terrain->spawn};
    Trip *trip = &traveller.trip;

    FOR_EACH (const Waypoint, waypoint, &itinerary->waypoints) {
        if (!travel_to(&traveller, *waypoint)) return *trip;
        PUSH(arena, &trip->stops,
             (Stop){.tick = script_ticks(&trip->script), .column = waypoint->column});
    }
    trip->arrived =
        travel_to(&traveller, itinerary->end ? *itinerary->end : (Waypoint){.place = NONE});
    return *trip;
}
