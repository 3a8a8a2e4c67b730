// A tour goes to the nearest pickup again and again. That can strand it past a drop with pickups
// still behind; those become more urgent, and the tour starts over.
#include "search/collect_all.h"

#include "base/number.h"
#include "engine/replay.h"
#include "search/any_route.h"
#include "search/cheapest_first.h"

static bool is_left(const Search *search, const Replay *replay, int32_t place) {
    const Place *marker = terrain_place(search->terrain, place);
    return (marker->kind & TILE_PICKUP) &&
           table_get(&replay->collected,
                     (uint64_t)grid_index(search->world.grid, terrain_marker_cell(marker))) == NONE;
}

// Plays on to one of the pickups left whose urgency is at least `least`.
static bool play_leg(Search *search, const Tour *tour, Replay *replay, Script *script,
                     int32_t least, int64_t steps) {
    search_restart(search, replay->state,
                   replay->pickups_left == 1 ? QUEST_LAST_PICKUP : QUEST_TOUR);
    Errands errands = 0;
    for (int32_t place = search->terrain->surface_count; place < search->terrain->places.count;
         place++) {
        if (!is_left(search, replay, place)) continue;
        errands |= errand_of(place);
        if (tour->urgency[place] >= least) search_want(search, place);
    }
    ITEM(&search->nodes, 0).errands = errands;
    int32_t node = plan(search, (Effort){PLAN_TRIES, steps, NONE}).node;
    if (node == NONE) {
        explore(search, steps, true);
        node = search->win;
    }
    if (node == NONE) return false;
    search_script(search, node, script);
    replay_finish(replay);
    return true;
}

static int32_t most_urgent(const Search *search, const Tour *tour, const Replay *replay,
                           int32_t *least) {
    int32_t best = NONE;
    *least = INT32_MAX;
    for (int32_t place = search->terrain->surface_count; place < search->terrain->places.count;
         place++) {
        if (!is_left(search, replay, place)) continue;
        if (best == NONE || tour->urgency[place] > tour->urgency[best]) best = place;
        *least = min_int(*least, tour->urgency[place]);
    }
    return best;
}

static bool play_tour(Search *search, Tour *tour, int64_t leg_steps, int64_t last_step,
                      Script *script) {
    *script = (Script){0};
    Replay replay = replay_start(search->arena, &search->world, script);
    int32_t target = NONE;
    for (bool going = true; going && replay.state.status == STATUS_ALIVE;) {
        int32_t least = 0;
        target = most_urgent(search, tour, &replay, &least);
        const int32_t top = tour->urgency[target];
        going = search->steps < last_step &&
                (play_leg(search, tour, &replay, script, top, leg_steps) ||
                 (least < top && play_leg(search, tour, &replay, script, least, leg_steps)));
    }
    if (replay.state.status == STATUS_GOAL) return true;
    if (replay.pickups_left < tour->fewest_left)
        *tour = (Tour){tour->urgency, target, replay.pickups_left};
    for (int32_t place = search->terrain->surface_count; place < search->terrain->places.count;
         place++)
        tour->urgency[place] += is_left(search, &replay, place);
    return false;
}

bool tour_find(Search *search, Tour *tour, int64_t steps, Script *script) {
    enum { FAILED_LEGS = 12 };
    if (!tour->urgency)
        *tour = (Tour){NEW_ARRAY(search->arena, int32_t, search->terrain->places.count), NONE,
                       INT32_MAX};
    for (const int64_t last_step = search->steps + steps; search->steps < last_step;)
        if (play_tour(search, tour, steps / FAILED_LEGS, last_step, script)) return true;
    return false;
}
