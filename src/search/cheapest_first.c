#include "search/cheapest_first.h"

#include "analysis/budget.h"
#include "base/heap.h"
#include "base/number.h"
#include "search/hop_attempt.h"
#include "search/hop_candidates.h"
#include "terrain/hop.h"

// Keeps its memory within bounds.
enum { MOST_MOVES = 500000 };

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
    const Link *link;
    int32_t node;
} Move;

typedef struct {
    Search *search;
    Arena *arena;
    Effort effort;
    VEC(Move) moves;
    Heap queue;
    int16_t *settled; // by place: 1 + the most SP of its labels
    bool doubts;
} Planner;

static Label label_after(const Planner *planner, const Move *move) {
    const Terrain *terrain = planner->search->terrain;
    const bool marker = !terrain_is_surface(terrain, move->to);
    const int32_t home = marker ? terrain_home(terrain, move->to) : move->to;
    Label label = {move->to, move->node, move->from.column,
                   move->from.cost + ((int64_t)move->dashes << 48), move->from.walk};
    if (home != move->from.place) {
        const Hop hop = hop_between(terrain, move->from.place, home, label.column);
        label.cost += (int64_t)hop.length * hop.length;
        label.walk += abs(hop.takeoff.column - label.column);
        label.column = hop.landing.column;
    }
    if (marker) label.walk += abs(terrain_place(terrain, move->to)->first - label.column);
    return label;
}

static bool is_worthwhile(const Planner *planner, const Move *move) {
    const Search *search = planner->search;
    const int32_t sp = search_state(search, move->from.node)->sp - move->dashes;
    if (!terrain_is_surface(search->terrain, move->to))
        return sp >= 0 && search->visits[move->to].wanted;
    return sp >= 0 && search_sp_after(search, move->to, sp) >= planner->settled[move->to];
}

static void offer(Planner *planner, Move move) {
    if (!is_worthwhile(planner, &move)) return;
    const Label label = label_after(planner, &move);
    heap_push(planner->arena, &planner->queue,
              (HeapEntry){label.cost, label.walk << 24 | move.to, planner->moves.count});
    PUSH(planner->arena, &planner->moves, move);
}

static void settle(Planner *planner, Label label) {
    Search *search = planner->search;
    const Terrain *terrain = search->terrain;
    planner->settled[label.place] = (int16_t)(search_state(search, label.node)->sp + 1);
    FOR_EACH (const int32_t, marker, &terrain_place(terrain, label.place)->markers)
        offer(planner, (Move){label, *marker, 0, NULL, NONE});
    FOR_EACH (const Link, link, links_of(search, label.place)) {
        const bool borne = terrain_place(terrain, link->to)->surface != NONE;
        if (!link->doubtful && !link->hidden && !borne)
            offer(planner, (Move){label, link->to, link->dashes, link, NONE});
    }
    search->steps += search->visits[label.place].links.count / 4;
}

// Queues what a pilot has achieved, at its true cost.
static void offer_result(Planner *planner, Label from, Pilot *pilot, int32_t surface) {
    const int32_t to = pilot->state.status == STATUS_GOAL ? pilot->marker : surface;
    Move move = {from, to, pilot->dashes, NULL, NONE};
    if (to == NONE || to == from.place || !is_worthwhile(planner, &move)) return;
    move.node = pilot_keep(pilot);
    offer(planner, move);
}

static void try_walk(Planner *planner, const Move *move) {
    Pilot pilot = pilot_from(planner->search, move->from.node);
    pilot_visit(&pilot, move->from.place, move->to);
    offer_result(planner, move->from, &pilot, pilot_arrive(&pilot));
}

static void try_hop(Planner *planner, Move move) {
    Search *search = planner->search;
    const Aim aim = {move.from.place, move.to, move.dashes,
                     search_state(search, move.from.node)->x};
    // A hop a hair beyond the envelope gets the two longest jumps, and failing leaves no doubt.
    const bool within =
        links_distance(search->terrain, aim.from, aim.to) <=
        envelope_reach(search->envelope, links_rise(search->terrain, aim.from, aim.to), aim.dashes)
            .distance;
    const int32_t tries = within || planner->effort.tries > PLAN_TRIES ? planner->effort.tries : 2;
    for (int32_t number = 0; number < tries && !move.link->hidden; number++) {
        const Memory *memory = attempt_memory(search, aim);
        if (!memory->landed && memory->failures >= tries) break;
        Outcome outcome = attempt_hop(search, move.from.node, aim, number);
        offer_result(planner, move.from, &outcome.pilot, outcome.surface);
        if (attempt_succeeded(&outcome, aim)) return;
        links_look(search, aim.from);
    }
    if (move.link->hidden) return;
    planner->doubts |= within;
    move.dashes++;
    offer(planner, move);
}

static int32_t run(Planner *planner) {
    Search *search = planner->search;
    const int64_t last_step = search->steps + planner->effort.max_steps;
    const int32_t column = hop_column_under(&search->world, search_state(search, 0)->x);
    if (search->start == planner->effort.destination) return 0;
    settle(planner, (Label){search->start, 0, column, 0, 0});
    while (planner->queue.count > 0 && search->steps < last_step &&
           planner->moves.count < MOST_MOVES) {
        const Move move = planner->moves.items[heap_pop(&planner->queue).index];
        if (!is_worthwhile(planner, &move)) continue;
        if (move.node == NONE && move.link)
            try_hop(planner, move);
        else if (move.node == NONE)
            try_walk(planner, &move);
        else if (move.to == planner->effort.destination ||
                 search_state(search, move.node)->status == STATUS_GOAL)
            return move.node;
        else
            settle(planner, label_after(planner, &move));
    }
    return NONE;
}

Plan plan(Search *search, Effort effort) {
    Arena scratch = {0};
    Planner planner = {search, &scratch, effort,
                       .settled = NEW_ARRAY(&scratch, int16_t, search->terrain->places.count)};
    const int64_t first_step = search->steps;
    const int32_t node = run(&planner);
    budget_spend(search->terrain, search->steps - first_step);
    arena_free(&scratch);
    return (Plan){node, planner.doubts};
}
