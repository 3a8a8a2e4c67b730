#include "search/cheapest_first.h"

#include "search/hop_attempt.h"
#include "search/hop_candidates.h"
#include "terrain/hop.h"

// Keeps its memory within bounds.
enum { MOST_LEGS = 500000 };
// A dash costs more than any sum of lengths. A play with more keys goes before all that, so that
// they are not tried in every order.
enum { DASH_COST_SHIFT = 44, KEY_SHIFT = 57 };

// A real play that stands at a place, and what it cost.
typedef struct {
    int32_t place, node;
    int32_t column; // of its landing tile
    int64_t cost, walk;
} Label;

// A way on from a label. It is only a hope until it has a node.
typedef struct {
    Label from;
    int32_t to, dashes;
    const Candidate *hop; // NULL for a walk to a marker
    int32_t node;
    int32_t via; // a key or a portal on the way, which is then what the leg costs; else NONE
} Leg;

// Of the last label at a place.
typedef struct {
    int32_t sp_above; // 1 + its SP; 0 if there is none
    Keys keys;
} Settled;

typedef struct {
    Search *search;
    Arena *arena;
    Effort effort;
    int32_t destination; // a surface, or NONE
    VEC(Leg) legs;
    Heap queue;
    Settled *settled; // by place
    bool doubts;
} Planner;

static int32_t sp_at(const Planner *planner, int32_t node) {
    return play_tree_state(planner->search->tree, node)->motion.sp;
}

static Label label_after(const Planner *planner, const Leg *leg) {
    const Terrain *terrain = planner->search->terrain;
    const int32_t aim = leg->via != NONE ? leg->via : leg->to;
    const bool marker = !terrain_is_surface(terrain, aim);
    const int32_t home = marker ? terrain_home(terrain, aim) : aim;

    Label label = leg->from;
    label.place = leg->to;
    label.node = leg->node;
    label.cost += (int64_t)leg->dashes << DASH_COST_SHIFT;

    if (home != leg->from.place) {
        const Hop hop = hop_between(terrain, leg->from.place, home, label.column);
        label.cost += (int64_t)hop.length * hop.length;
        label.walk += abs(hop.takeoff.column - label.column);
        label.column = hop.landing.column;
    }
    if (marker) label.walk += abs(terrain_place(terrain, aim)->first - label.column);
    if (leg->via != NONE)
        label.column =
            hop_column_under(&terrain->world, play_tree_state(planner->search->tree, leg->node)->x);
    return label;
}

static Keys keys_after(const Planner *planner, const Leg *leg) {
    return search_keys_at(planner->search, leg->node != NONE ? leg->node : leg->from.node);
}

// Whether it would touch a wanted marker, or bring a station more SP or keys than a cheaper play
// did.
static bool is_worthwhile(const Planner *planner, const Leg *leg, Keys keys) {
    const Search *search = planner->search;
    const int32_t sp = search_sp_left(search, sp_at(planner, leg->from.node), leg->dashes);
    if (sp < 0) return false;
    if (!terrain_is_station(search->terrain, leg->to)) return search_wants(search, leg->to, keys);

    const int32_t to = leg->hop ? search_landing(search, leg->to, keys) : leg->to;
    if (to == NONE) return false;
    const Settled *known = &planner->settled[to];
    return !keys_within(keys, known->keys) || search_sp_after(search, to, sp) >= known->sp_above;
}

static void offer(Planner *planner, Leg leg) {
    const Keys keys = keys_after(planner, &leg);
    if (!is_worthwhile(planner, &leg, keys)) return;

    const Label label = label_after(planner, &leg);
    const HeapEntry entry = {.major = label.cost - ((int64_t)keys_count(keys) << KEY_SHIFT),
                             .minor = label.walk << 24 | leg.to,
                             .index = planner->legs.count};
    heap_push(planner->arena, &planner->queue, entry);
    PUSH(planner->arena, &planner->legs, leg);
}

static void settle(Planner *planner, Label label) {
    Search *search = planner->search;
    const Terrain *terrain = search->terrain;
    planner->settled[label.place] = (Settled){.sp_above = sp_at(planner, label.node) + 1,
                                              .keys = search_keys_at(search, label.node)};

    FOR_EACH (const int32_t, marker, &terrain_place(terrain, label.place)->markers)
        offer(planner, (Leg){.from = label, .to = *marker, .node = NONE, .via = NONE});

    // A marker that a surface bears is walked to from there.
    const Candidates *hops = hop_candidates_from(search, label.place);
    FOR_EACH (const Candidate, hop, hops) {
        if (hop->doubtful || hop->hidden || terrain_place(terrain, hop->to)->surface != NONE)
            continue;
        offer(planner, (Leg){.from = label,
                             .to = hop->to,
                             .dashes = hop->dashes,
                             .hop = hop,
                             .node = NONE,
                             .via = NONE});
    }
    search->steps += hops->count / 4;
}

// Queues what a play has achieved, at its true cost.
static void offer_result(Planner *planner, const Leg *tried, Play *play, int32_t station) {
    const Keys keys = play->now.state.motion.keys;
    const bool took_key = keys != search_keys_at(planner->search, tried->from.node);
    const Tiles kind = terrain_place(planner->search->terrain, tried->to)->kind;
    const bool as_meant =
        ((kind & TILE_KEY) && took_key) || ((kind & TILE_PORTAL) && (play->events & EVENT_PORTAL));

    Leg leg = {.from = tried->from,
               .to = play_tree_node_succeeds(&play->now) ? play->marker : station,
               .dashes = play->dashes,
               .node = NONE,
               .via = as_meant ? tried->to : NONE};
    if (leg.to == NONE || (leg.to == leg.from.place && !took_key) ||
        !is_worthwhile(planner, &leg, keys))
        return;

    leg.node = play_keep(play);
    offer(planner, leg);
}

static void try_walk(Planner *planner, const Leg *leg) {
    Play play = play_from(planner->search, leg->from.node);
    steering_visit(&play, leg->from.place, leg->to);
    offer_result(planner, leg, &play, steering_arrive(&play));
}

static void try_hop(Planner *planner, Leg leg) {
    Search *search = planner->search;
    const Aim aim = {.from = leg.from.place,
                     .to = leg.to,
                     .dashes = leg.dashes,
                     .keys = search_keys_at(search, leg.from.node),
                     .x = play_tree_state(search->tree, leg.from.node)->x};

    // A hop a hair beyond the envelope gets the two longest jumps, and failing leaves no doubt.
    const int32_t rise = hop_feet_rise(search->terrain, aim.from, aim.to);
    const bool within =
        hop_distance(search->terrain, aim.from, aim.to) <=
        envelope_reach(search_envelope_from(search, aim.from), rise, aim.dashes).distance;
    const int32_t tries = within || leg.hop->by_walls || planner->effort.tries > FEW_TRIES
                              ? planner->effort.tries
                              : 2;

    for (int32_t number = 0; number < tries && !leg.hop->hidden; number++) {
        if (hop_attempt_keeps_failing(search, aim, tries)) break;
        Outcome outcome = hop_attempt_make(search, leg.from.node, aim, number);
        offer_result(planner, &leg, &outcome.play, outcome.station);
        if (outcome.arrived) return;
        hop_candidates_look(search, aim.from);
    }
    if (leg.hop->hidden) return;

    planner->doubts |= within;
    leg.dashes++;
    offer(planner, leg);
}

static int32_t run(Planner *planner) {
    Search *search = planner->search;
    const int32_t start = play_tree_start(search->tree);
    if (start == planner->destination) return 0;

    const int64_t last_step = search->steps + planner->effort.max_steps;
    const int32_t column = hop_column_under(&search->world, play_tree_state(search->tree, 0)->x);
    settle(planner, (Label){.place = start, .node = 0, .column = column});

    while (planner->queue.count > 0 && search->steps < last_step &&
           planner->legs.count < MOST_LEGS) {
        const Leg leg = planner->legs.items[heap_pop(&planner->queue).index];
        if (!is_worthwhile(planner, &leg, keys_after(planner, &leg))) continue;

        if (leg.node == NONE && leg.hop)
            try_hop(planner, leg);
        else if (leg.node == NONE)
            try_walk(planner, &leg);
        else if (leg.to == planner->destination ||
                 play_tree_node_succeeds(play_tree_node(search->tree, leg.node)))
            return leg.node;
        else
            settle(planner, label_after(planner, &leg));
    }
    return NONE;
}

Plan cheapest_first_reach(Search *search, int32_t surface, Effort effort) {
    Arena scratch = {0};
    Planner planner = {.search = search,
                       .arena = &scratch,
                       .effort = effort,
                       .destination = surface,
                       .settled = NEW_ARRAY(&scratch, Settled, search->terrain->places.count)};

    const int64_t first_step = search->steps;
    const int32_t node = run(&planner);
    search_charge(search, first_step);

    arena_free(&scratch);
    return (Plan){.node = node, .doubts = planner.doubts};
}

Plan cheapest_first_finish(Search *search, Effort effort) {
    return cheapest_first_reach(search, NONE, effort);
}
