// Most surfaces are cleared at once: the route shows a way on from them, or a hop or two gets to a
// surface already cleared. So they are asked about from the route outward.
//
// A player who can neither win nor die can always walk off an edge, and so ends in a basin: a
// surface walled at both ends, where every dash can be wasted. So only basins are asked about
// soft locks, and a play that gets to one with any SP is proof enough. A door may be such a
// wall. With springs or portals, the player may go round for ever, so every station is asked about.
//
// Where the goal is to take every pickup, only the start is safe: the route itself may pass a point
// of no return with a pickup left behind. With no goal, the route is only the start.
#include "analysis/traps/suspects.h"

#include "analysis/traps/surface_order.h"
#include "analysis/traps/ways_out.h"

enum { NOT_SAFE = INT16_MAX };

struct Inquiry {
    Arena *arena;
    const Judgement *judgement;
    const Terrain *terrain;
    const Keys *keys; // by place
    Budget *budget;
    WaysOut *ways; // NULL until it is needed

    // By place:
    int16_t *escapes;  // the SP from which the goal is not ruled out
    int16_t *ends;     // the same, for the goal or death
    int32_t *dead_end; // the region that makes it one, or NONE
    bool *locked;
    bool *sealed;    // a dead end in any state
    bool *deathless; // and nothing that it leads to kills

    Suspects suspects;
    VEC(Region) regions;
};

static int32_t pool_of(const Inquiry *inquiry) {
    return inquiry->terrain->world.physics.dash.pool;
}

static void clear(Inquiry *inquiry, int32_t surface, int32_t sp) {
    inquiry->escapes[surface] = (int16_t)min_int(inquiry->escapes[surface], sp);
    inquiry->ends[surface] = (int16_t)min_int(inquiry->ends[surface], sp);
}

// How many of a surface's two ends are of this sort; none of any other place's.
static int32_t count_ends(const Inquiry *inquiry, int32_t place, SurfaceEnd end) {
    const Terrain *terrain = inquiry->terrain;
    if (!terrain_is_surface(terrain, place)) return 0;
    return (terrain_end(terrain, place, -1, inquiry->keys[place]) == end) +
           (terrain_end(terrain, place, 1, inquiry->keys[place]) == end);
}

static bool is_basin(const Inquiry *inquiry, int32_t place) {
    if (inquiry->terrain->kinds & (TILE_SPRING | TILE_PORTAL)) return true;
    const int32_t walls = count_ends(inquiry, place, END_WALL);
    return walls == 2 || (walls == 1 && count_ends(inquiry, place, END_ONWARD) == 1);
}

// The least SP that any player who gets to a place can be left with there.
static int32_t least_sp(const Inquiry *inquiry, int32_t place) {
    const Dash *dash = &inquiry->terrain->world.physics.dash;
    const bool can_waste =
        !dash->free && !dash->ground_refill && count_ends(inquiry, place, END_WALL) > 0;
    return can_waste ? 0 : dash->pool;
}

// Returns the places that it has cleared.
static Indexes clear_the_route(Inquiry *inquiry) {
    const Terrain *terrain = inquiry->terrain;
    const Route *route = &inquiry->judgement->route;
    const int32_t first_surface = terrain_is_surface(terrain, route->start) ? 0 : 1;
    const int32_t last_safe = terrain_prize(terrain) == TILE_PICKUP ? first_surface : INT32_MAX;

    Indexes places = {0};
    for (int32_t i = 0; i <= min_int(route->hops.count, last_safe); i++)
        PUSH(inquiry->arena, &places, route_place(route, i));

    for (int32_t i = route->hops.count, needed = 0; i >= 0; i--) {
        const int32_t place = route_place(route, i);
        if (i < route->hops.count)
            needed = min_int(needed + route->hops.items[i].dashes, pool_of(inquiry));
        if (terrain_refills(terrain, place)) needed = 0;
        const bool has_keys =
            i == 0 || keys_within(route->hops.items[i - 1].keys, inquiry->keys[place]);
        if (terrain_is_station(terrain, place) && has_keys && i <= last_safe)
            clear(inquiry, place, needed);
    }
    return places;
}

static void clear_the_obvious(Inquiry *inquiry) {
    const Terrain *terrain = inquiry->terrain;
    const Tiles winning = terrain_prize(terrain) & TILE_GOAL;
    for (int32_t place = 0; place < terrain->places.count; place++) {
        inquiry->escapes[place] = inquiry->ends[place] = NOT_SAFE;
        inquiry->dead_end[place] = NONE;
        if (terrain_place(terrain, place)->bears & winning) clear(inquiry, place, 0);
        if (count_ends(inquiry, place, END_DEATH) > 0) inquiry->ends[place] = 0;
    }
}

static WaysOut *ways_of(Inquiry *inquiry) {
    if (!inquiry->ways)
        inquiry->ways =
            ways_out_new(inquiry->arena, inquiry->arena, inquiry->judgement, inquiry->budget);
    return inquiry->ways;
}

static void add_suspect(Inquiry *inquiry, int32_t place, Plight plight, int32_t region) {
    const bool proved = region != NONE;
    if (proved && plight == PLIGHT_DEAD_END) {
        if (inquiry->dead_end[place] != NONE) return;
        inquiry->dead_end[place] = region;
    }
    if (proved && plight == PLIGHT_SOFT_LOCK) {
        if (inquiry->locked[place] || !is_basin(inquiry, place)) return;
        inquiry->locked[place] = true;
    }
    PUSH(inquiry->arena, &inquiry->suspects,
         (Suspect){
             .place = place, .plight = plight, .region = region, .keys = inquiry->keys[place]});
}

static int32_t expanse_among(const Inquiry *inquiry, const Indexes *places) {
    FOR_EACH (const int32_t, place, places) {
        if (!terrain_is_surface(inquiry->terrain, *place) || inquiry->dead_end[*place] == NONE)
            continue;
        const int32_t expanse = ITEM(&inquiry->regions, inquiry->dead_end[*place]).expanse;
        if (expanse != NONE) return expanse;
    }
    return NONE;
}

// A small region's other surfaces are asked about by themselves, so that two pits below one ledge
// stay two traps.
static void take_proof(Inquiry *inquiry, int32_t place, Plight plight, const Answer *answer) {
    const int32_t region = inquiry->regions.count;
    const bool shared = answer->hopeless.count > MOST_ASKED_SINGLY;
    const int32_t met = expanse_among(inquiry, &answer->region);
    const int32_t expanse = met == NONE && shared ? region : met;
    PUSH(inquiry->arena, &inquiry->regions,
         (Region){.start = place, .places = answer->region, .expanse = expanse});
    add_suspect(inquiry, place, plight, region);

    FOR_EACH (const int32_t, surface, &answer->hopeless) {
        if (!shared && *surface != place) continue;
        if (plight == PLIGHT_SOFT_LOCK || answer->deathless)
            add_suspect(inquiry, *surface, PLIGHT_SOFT_LOCK, region);
        if (plight == PLIGHT_SOFT_LOCK) continue;

        add_suspect(inquiry, *surface, PLIGHT_DEAD_END, region);
        inquiry->sealed[*surface] = true;
        inquiry->deathless[*surface] |= answer->deathless;
    }
}

// The surfaces that a question need not look past, or NULL. A region must list all of its pickups,
// and a key can unseal a surface.
static const bool *sealed_for(const Inquiry *inquiry, bool death_counts) {
    if (inquiry->terrain->locks || terrain_prize(inquiry->terrain) == TILE_PICKUP) return NULL;
    return death_counts ? inquiry->deathless : inquiry->sealed;
}

// Returns the SP from which the place may count as a way out, or NOT_SAFE.
static int32_t ask(Inquiry *inquiry, int32_t place, Plight plight) {
    const bool locked = plight == PLIGHT_SOFT_LOCK;
    const Predicament predicament = {.place = place,
                                     .sp = locked ? least_sp(inquiry, place) : pool_of(inquiry),
                                     .keys = inquiry->keys,
                                     .death_counts = locked,
                                     .safe_sp = locked ? inquiry->ends : inquiry->escapes,
                                     .sealed = sealed_for(inquiry, locked),
                                     .deathless = inquiry->deathless};
    const Answer answer = ways_out_ask(ways_of(inquiry), &predicament);

    if (answer.way == WAY_NONE) {
        take_proof(inquiry, place, plight, &answer);
        return NOT_SAFE;
    }
    if (answer.way == WAY_UNKNOWN) add_suspect(inquiry, place, plight, NONE);
    return answer.way == WAY_FOUND ? answer.sp_needed : predicament.sp;
}

// A ladder has a surface at its top, and a portal leads to one or to an exit.
static bool can_be_at(const Inquiry *inquiry, int32_t place) {
    const Terrain *terrain = inquiry->terrain;
    if (terrain_is_surface(terrain, place))
        return terrain_stands(terrain, place, inquiry->keys[place]);

    const Place *fixture = terrain_place(terrain, place);
    if (fixture->kind & TILE_SPRING) return true;
    if (!(fixture->kind & TILE_PORTAL_EXIT)) return false;
    const State there =
        step_appear_with(&terrain->world, terrain_marker_cell(fixture), inquiry->keys[place]);
    return !there.motion.grounded && !there.wedged;
}

static bool may_be_dead_end(const Inquiry *inquiry, int32_t place) {
    return inquiry->escapes[place] > pool_of(inquiry) && inquiry->dead_end[place] == NONE &&
           can_be_at(inquiry, place);
}

static bool may_be_soft_lock(const Inquiry *inquiry, int32_t place) {
    return inquiry->ends[place] > 0 && !inquiry->locked[place] && is_basin(inquiry, place) &&
           inquiry->ends[place] > least_sp(inquiry, place) && can_be_at(inquiry, place);
}

static void ask_about(Inquiry *inquiry, int32_t place) {
    if (may_be_dead_end(inquiry, place))
        clear(inquiry, place, ask(inquiry, place, PLIGHT_DEAD_END));
    if (may_be_soft_lock(inquiry, place))
        inquiry->ends[place] =
            (int16_t)min_int(inquiry->ends[place], ask(inquiry, place, PLIGHT_SOFT_LOCK));
}

static void ask_about_stations(Inquiry *inquiry, const Indexes *safe_places) {
    const Terrain *terrain = inquiry->terrain;
    bool any = false;
    for (int32_t surface = 0; surface < terrain->surface_count && !any; surface++)
        any = may_be_dead_end(inquiry, surface) || may_be_soft_lock(inquiry, surface);

    const Indexes order =
        any ? surface_order_outward(inquiry->arena, terrain, safe_places) : (Indexes){0};
    FOR_EACH (const int32_t, surface, &order)
        ask_about(inquiry, *surface);
    for (int32_t place = terrain->surface_count; place < terrain->places.count; place++)
        if (terrain_is_fixture(terrain, place)) ask_about(inquiry, place);
}

static void ask_about_checkpoints(Inquiry *inquiry) {
    const Terrain *terrain = inquiry->terrain;
    for (int32_t marker = terrain->surface_count; marker < terrain->places.count; marker++) {
        const Place *place = terrain_place(terrain, marker);
        if (!(place->kind & TILE_CHECKPOINT) || marker == terrain->spawn) continue;

        const State state =
            step_appear_with(&terrain->world, terrain_marker_cell(place), inquiry->keys[marker]);
        const int32_t surface = terrain_surface_under(terrain, &state);
        if (surface == NONE && !state.wedged)
            ask(inquiry, marker, PLIGHT_CHECKPOINT);
        else if (surface != NONE && inquiry->dead_end[surface] != NONE &&
                 keys_within(inquiry->keys[marker], inquiry->keys[surface]))
            add_suspect(inquiry, marker, PLIGHT_CHECKPOINT, inquiry->dead_end[surface]);
    }
}

static int by_place(const void *left, const void *right) {
    const Suspect *a = left, *b = right;
    if (a->place != b->place) return compare_int(a->place, b->place);
    if (a->plight != b->plight) return compare_int((int32_t)a->plight, (int32_t)b->plight);
    return compare_int(a->region, b->region);
}

Inquiry *suspects_inquire(Arena *arena, const Judgement *judgement, const Keys *keys,
                          Budget *budget) {
    assert(judgement->verdict == VERDICT_COMPLETABLE || judgement->verdict == VERDICT_OPEN);
    const Terrain *terrain = &judgement->terrain;
    const int32_t count = terrain->places.count;
    Inquiry *inquiry = NEW(arena, Inquiry);
    *inquiry = (Inquiry){
        .arena = arena,
        .judgement = judgement,
        .terrain = terrain,
        .keys = keys,
        .budget = budget,
        .escapes = NEW_ARRAY(arena, int16_t, count),
        .ends = NEW_ARRAY(arena, int16_t, count),
        .dead_end = NEW_ARRAY(arena, int32_t, count),
        .locked = NEW_ARRAY(arena, bool, count),
        .sealed = NEW_ARRAY(arena, bool, count),
        .deathless = NEW_ARRAY(arena, bool, count),
    };

    clear_the_obvious(inquiry);
    const Indexes safe_places = clear_the_route(inquiry);
    ask_about_stations(inquiry, &safe_places);
    ask_about_checkpoints(inquiry);
    SORT(&inquiry->suspects, by_place);
    return inquiry;
}

const Suspects *suspects_of(const Inquiry *inquiry) {
    return &inquiry->suspects;
}

const Region *suspects_region(const Inquiry *inquiry, int32_t region) {
    return &ITEM(&inquiry->regions, region);
}

bool suspects_is_hopeless(Inquiry *inquiry, int32_t place) {
    assert(inquiry->locked[place]);
    if (least_sp(inquiry, place) == pool_of(inquiry) || terrain_refills(inquiry->terrain, place) ||
        inquiry->deathless[place])
        return true;
    if (inquiry->dead_end[place] == NONE) return false;

    const Predicament predicament = {.place = place,
                                     .sp = pool_of(inquiry),
                                     .keys = inquiry->keys,
                                     .death_counts = true,
                                     .safe_sp = inquiry->ends,
                                     .sealed = sealed_for(inquiry, true),
                                     .deathless = inquiry->deathless};
    return ways_out_rule_out(ways_of(inquiry), &predicament).way == WAY_NONE;
}
