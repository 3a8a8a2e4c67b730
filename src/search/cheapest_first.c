#include "search/cheapest_first.h"

#include "search/hop_attempt.h"
#include "search/labels.h"
#include "terrain/hop.h"

// Keeps its memory within bounds.
enum { MOST_LEGS = 500000 };

// Of the last label at a place.
typedef struct {
    int32_t sp_above; // 1 + its SP; 0 if there is none
    Keys keys;
} Settled;

typedef struct {
    Search *search;
    Arena *arena;
    const Journey *journey;
    Labels labels; // those that have been settled
    VEC(Leg) legs;
    Heap queue;
    Settled *settled; // by place
    bool doubts;
} Planner;

static int32_t sp_at(const Planner *planner, int32_t node) {
    return play_tree_state(planner->search->tree, node)->motion.sp;
}

static const Label *source_of(const Planner *planner, const Leg *leg) {
    return &planner->labels.items[leg->from];
}

static Label label_after(const Planner *planner, const Leg *leg) {
    return labels_after(planner->search, planner->journey, &planner->labels, leg);
}

static Keys keys_after(const Planner *planner, const Leg *leg) {
    return search_keys_at(planner->search,
                          leg->node != NONE ? leg->node : source_of(planner, leg)->node);
}

// Whether it would touch a wanted marker, or bring a station more SP or keys than a cheaper play
// did.
static bool is_worthwhile(const Planner *planner, const Leg *leg, Keys keys) {
    const Search *search = planner->search;
    const int32_t sp =
        search_sp_left(search, sp_at(planner, source_of(planner, leg)->node), leg->dashes);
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
    if (!labels_may_serve(planner->search, planner->journey, &label)) return;

    const HeapEntry entry = {.major =
                                 labels_priority(planner->search, planner->journey, &label, keys),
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
    const int32_t from = planner->labels.count;
    PUSH(planner->arena, &planner->labels, label);

    FOR_EACH (const int32_t, marker, &terrain_place(terrain, label.place)->markers)
        offer(planner, (Leg){.from = from, .to = *marker, .node = NONE, .via = NONE});

    // A marker that a surface bears is walked to from there.
    const Candidates *hops = hop_candidates_from(search, label.place);
    FOR_EACH (const Candidate, hop, hops) {
        if (hop->doubtful || hop->hidden || terrain_place(terrain, hop->to)->surface != NONE)
            continue;
        offer(planner, (Leg){.from = from,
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
    const bool took_key = keys != search_keys_at(planner->search, source_of(planner, tried)->node);
    const Tiles kind = terrain_place(planner->search->terrain, tried->to)->kind;
    const bool as_meant =
        ((kind & TILE_KEY) && took_key) || ((kind & TILE_PORTAL) && (play->events & EVENT_PORTAL));

    Leg leg = {.from = tried->from,
               .to = play_tree_node_succeeds(&play->now) ? play->marker : station,
               .dashes = play->dashes,
               .node = NONE,
               .via = as_meant ? tried->to : NONE};
    if (leg.to == NONE || (leg.to == source_of(planner, &leg)->place && !took_key) ||
        !is_worthwhile(planner, &leg, keys))
        return;

    leg.node = play_keep(play);
    offer(planner, leg);
}

static void try_walk(Planner *planner, const Leg *leg) {
    Play play = play_from(planner->search, source_of(planner, leg)->node);
    steering_visit(&play, source_of(planner, leg)->place, leg->to);
    offer_result(planner, leg, &play, steering_arrive(&play));
}

static void try_hop(Planner *planner, Leg leg) {
    Search *search = planner->search;
    const Aim aim = {.from = source_of(planner, &leg)->place,
                     .to = leg.to,
                     .dashes = leg.dashes,
                     .keys = search_keys_at(search, source_of(planner, &leg)->node),
                     .x = play_tree_state(search->tree, source_of(planner, &leg)->node)->x};

    // A hop a hair beyond the envelope gets the two longest jumps, and failing leaves no doubt.
    const int32_t rise = hop_feet_rise(search->terrain, aim.from, aim.to);
    const bool within =
        hop_distance(search->terrain, aim.from, aim.to) <=
        envelope_reach(search_envelope_from(search, aim.from), rise, aim.dashes).distance;
    const int32_t tries = within || leg.hop->by_walls || planner->journey->effort.tries > FEW_TRIES
                              ? planner->journey->effort.tries
                              : 2;

    for (int32_t number = 0; number < tries && !leg.hop->hidden; number++) {
        if (hop_attempt_keeps_failing(search, aim, tries)) break;
        Outcome outcome = hop_attempt_make(search, source_of(planner, &leg)->node, aim, number);
        offer_result(planner, &leg, &outcome.play, outcome.station);
        if (outcome.arrived) return;
        hop_candidates_look(search, aim.from);
    }
    if (leg.hop->hidden) return;

    planner->doubts |= within;
    leg.dashes++;
    offer(planner, leg);
}

static bool has_succeeded(const Planner *planner, const Leg *leg) {
    return play_tree_node_succeeds(play_tree_node(planner->search->tree, leg->node));
}

static int32_t arrive(const Planner *planner, const Leg *leg) {
    Indexes *passed = planner->journey->passed;
    for (int32_t at = leg->from; passed && at != NONE; at = planner->labels.items[at].before)
        PUSH(planner->search->arena, passed, planner->labels.items[at].place);
    return leg->node;
}

static int32_t run(Planner *planner) {
    Search *search = planner->search;
    const int32_t start = play_tree_start(search->tree);
    const int32_t destination = planner->journey->to.place;
    if (start == destination) return 0;

    const int64_t last_step = search->steps + planner->journey->effort.max_steps;
    const int32_t column = hop_column_under(&search->world, play_tree_state(search->tree, 0)->x);
    settle(planner, (Label){.place = start, .node = 0, .before = NONE, .column = column});

    while (planner->queue.count > 0 && search_goes_on(search, last_step) &&
           planner->legs.count < MOST_LEGS) {
        const Leg leg = planner->legs.items[heap_pop(&planner->queue).index];
        if (!is_worthwhile(planner, &leg, keys_after(planner, &leg))) continue;

        if (leg.node == NONE && leg.hop)
            try_hop(planner, leg);
        else if (leg.node == NONE)
            try_walk(planner, &leg);
        else if (leg.to == destination || (destination == NONE && has_succeeded(planner, &leg)))
            return arrive(planner, &leg);
        else if (!has_succeeded(planner, &leg))
            settle(planner, label_after(planner, &leg));
    }
    return NONE;
}

Plan cheapest_first_plan(Search *search, const Journey *journey) {
    Arena scratch = {0};
    Planner planner = {.search = search,
                       .arena = &scratch,
                       .journey = journey,
                       .settled = NEW_ARRAY(&scratch, Settled, search->terrain->places.count)};

    const int64_t first_step = search->steps;
    const int32_t node = run(&planner);
    search_charge(search, first_step);

    arena_free(&scratch);
    return (Plan){.node = node, .doubts = planner.doubts};
}

Plan cheapest_first_reach(Search *search, int32_t surface, Effort effort) {
    return cheapest_first_plan(search, &(Journey){.to = {.place = surface}, .effort = effort});
}

Plan cheapest_first_finish(Search *search, Effort effort) {
    return cheapest_first_reach(search, NONE, effort);
}
