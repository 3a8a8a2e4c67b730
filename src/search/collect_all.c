// A tour goes to the nearest pickup again and again. That can strand it past a drop with pickups
// still behind; those become more urgent, and the tour starts over.
#include "search/collect_all.h"

#include "search/any_route.h"
#include "search/cheapest_first.h"
#include "search/parts.h"

typedef struct {
    Search *search;
    Tours *tours;
    State state;
    Script *script;
    int64_t leg_steps;
} Tour;

static bool is_left(const Tour *tour, int32_t place) {
    const Place *marker = terrain_place(tour->search->terrain, place);
    const int32_t cell = grid_tile_key(tour->search->world.grid, terrain_marker_cell(marker));
    return (marker->kind & TILE_PICKUP) && pickups_hold(tour->state.pickups, cell);
}

// Plays on to one of the pickups left whose urgency is at least `least`.
static bool play_leg(Tour *tour, int32_t least) {
    Search *search = tour->search;
    const Terrain *terrain = search->terrain;
    search_restart(search, tour->state, QUEST_PICKUP);
    for (int32_t place = terrain->surface_count; place < terrain->places.count; place++)
        if (tour->tours->urgency[place] >= least && is_left(tour, place))
            play_tree_want(search->tree, place, true);

    const Effort effort = {.tries = FEW_TRIES, .max_steps = tour->leg_steps};
    int32_t node = cheapest_first_finish(search, effort).node;
    if (node == NONE) {
        any_route_explore(search, tour->leg_steps, true);
        node = play_tree_success(search->tree);
    }
    if (node == NONE) return false;

    play_tree_script(search->arena, search->tree, node, tour->script);
    tour->state = *play_tree_state(search->tree, node);
    return true;
}

// Also gives the least urgency of those left.
static int32_t most_urgent(const Tour *tour, int32_t *least) {
    const Terrain *terrain = tour->search->terrain;
    const int32_t *urgency = tour->tours->urgency;
    int32_t best = NONE;
    *least = INT32_MAX;

    for (int32_t place = terrain->surface_count; place < terrain->places.count; place++) {
        if (!is_left(tour, place)) continue;
        if (best == NONE || urgency[place] > urgency[best]) best = place;
        *least = min_int(*least, urgency[place]);
    }
    assert(best != NONE);
    return best;
}

static void learn_from_failure(const Tour *tour, int32_t target) {
    Tours *tours = tour->tours;
    const Terrain *terrain = tour->search->terrain;
    const int32_t left = pickups_count(tour->state.pickups);
    if (left < tours->fewest_left) {
        tours->missed = target;
        tours->fewest_left = left;
    }

    for (int32_t place = terrain->surface_count; place < terrain->places.count; place++)
        tours->urgency[place] += is_left(tour, place);
}

static bool play_tour(Tour *tour, int64_t last_step) {
    tour->state = tour->search->spawn;
    *tour->script = (Script){0};

    while (tour->state.status != STATUS_GOAL) {
        int32_t least = 0;
        const int32_t target = most_urgent(tour, &least);
        const int32_t top = tour->tours->urgency[target];

        // Failing the most urgent, any will do.
        const bool went_on = tour->search->steps < last_step &&
                             (play_leg(tour, top) || (least < top && play_leg(tour, least)));
        if (!went_on) {
            learn_from_failure(tour, target);
            return false;
        }
    }
    return true;
}

bool collect_all_find(Search *search, Tours *tours, int64_t steps, Script *script) {
    enum { FAILED_LEGS = 12 }; // that the steps allow for
    if (!tours->urgency)
        *tours =
            (Tours){.urgency = NEW_ARRAY(search->arena, int32_t, search->terrain->places.count),
                    .missed = NONE,
                    .fewest_left = INT32_MAX};

    Tour tour = {
        .search = search, .tours = tours, .script = script, .leg_steps = steps / FAILED_LEGS};
    for (const int64_t last_step = search->steps + steps; search_goes_on(search, last_step);)
        if (play_tour(&tour, last_step)) return true;
    return false;
}
