// Every candidate hop from a reached place is a lead. Leads take turns, the shortest and least
// tried first, for as long as they could reach a new station, bring more SP or keys to one, or
// touch a wanted marker. Any landing counts, aimed at or not. Part of the time goes to random play.
#include "search/any_route.h"

#include "search/hop_attempt.h"
#include "search/hop_candidates.h"
#include "search/random_play.h"
#include "terrain/hop.h"

// Leads get this many steps to themselves, since they are far quicker on most levels.
enum { STEPS_BEFORE_RANDOM_PLAY = 10000, RANDOM_PLAY_PERCENT = 35 };
// Keeps its memory within bounds.
enum { MOST_LEADS = 1 << 20 };

typedef struct {
    int32_t from, node;
    const Candidate *hop;
    int32_t tries;
} Lead;

struct AnyRoute {
    VEC(Lead) leads;
    Heap queue;
    int32_t absorbed; // of the tree's improvements
    RandomPlay *random_play;
    int64_t lead_steps, random_steps;
};

// The most dashes with which the lead still gains something; less than 0 if it cannot.
static int32_t useful_dashes(const Search *search, const Lead *lead) {
    const PlayTree *tree = search->tree;
    const Keys keys = search_keys_at(search, lead->node);
    if (play_tree_best_with(tree, lead->from, keys) != lead->node) return -1;

    const int32_t sp = play_tree_state(tree, lead->node)->motion.sp,
                  most = search_dashes_for(search, sp);
    if (!terrain_is_station(search->terrain, lead->hop->to))
        return search_wants(search, lead->hop->to, keys) ? most : -1;

    const int32_t to = search_landing(search, lead->hop->to, keys);
    if (to == NONE) return -1;
    const int32_t known = play_tree_sp_with(tree, to, keys);
    return search_sp_after(search, to, 0) > known ? most : sp - known - 1;
}

// With one dash fewer than the envelope asks for, speed from elsewhere may still do it.
static bool is_hopeful(const Search *search, const Lead *lead) {
    const int32_t most = useful_dashes(search, lead);
    return most >= 0 && most >= lead->hop->dashes - 1;
}

static void queue_lead(Search *search, int32_t index) {
    const Lead *lead = &search->any_route->leads.items[index];
    const Candidate *hop = lead->hop;
    const bool second_way =
        play_tree_best_with(search->tree, hop->to, search_keys_at(search, lead->node)) != NONE ||
        terrain_place(search->terrain, hop->to)->surface != NONE;

    // The greater its weight, the longer a lead waits between its turns.
    int64_t weight = 6 + hop_between(search->terrain, lead->from, hop->to, 0).length;
    if (hop->hidden) weight *= 64;
    if (hop->doubtful || useful_dashes(search, lead) < hop->dashes) weight *= 8;
    if (second_way) weight *= 2;

    heap_push(search->arena, &search->any_route->queue,
              (HeapEntry){.major = weight * (lead->tries + 1), .index = index});
}

static void visit_markers(Search *search, int32_t place, Keys keys) {
    FOR_EACH (const int32_t, marker, &terrain_place(search->terrain, place)->markers) {
        if (!search_wants(search, *marker, keys) || play_tree_finished(search->tree)) continue;

        const Span x = terrain_place(search->terrain, *marker)->x;
        const int32_t node = play_tree_best_with(search->tree, place, keys);
        Play play = steering_run_toward(search, node, (x.low + x.high) / 2);
        steering_visit(&play, place, *marker);
        steering_arrive(&play);
    }
}

// Takes in a place that has a new best play.
static void absorb(Search *search, Improvement improvement) {
    AnyRoute *route = search->any_route;
    const int32_t place = improvement.place;
    const int32_t node = play_tree_best_with(search->tree, place, improvement.keys);
    if (route->leads.count > 0 && LAST(&route->leads).node == node) return;

    visit_markers(search, place, search_keys_at(search, node));
    random_play_add(search, route->random_play, node);

    FOR_EACH (const Candidate, hop, hop_candidates_from(search, place)) {
        const Lead lead = {.from = place, .node = node, .hop = hop};
        search->steps++;
        if (!is_hopeful(search, &lead) || route->leads.count == MOST_LEADS) continue;
        PUSH(search->arena, &route->leads, lead);
        queue_lead(search, route->leads.count - 1);
    }
}

static void follow_lead(Search *search) {
    const int32_t index = heap_pop(&search->any_route->queue).index;
    Lead *lead = &search->any_route->leads.items[index];
    if (!is_hopeful(search, lead)) return;

    // Its tries go round the useful numbers of dashes.
    const int32_t most = useful_dashes(search, lead), least = min_int(lead->hop->dashes, most);
    const int32_t choices = most - least + 1;
    const Aim aim = {.from = lead->from,
                     .to = lead->hop->to,
                     .dashes = least + lead->tries % choices,
                     .keys = search_keys_at(search, lead->node),
                     .x = play_tree_state(search->tree, lead->node)->x};
    const Outcome outcome = hop_attempt_make(search, lead->node, aim, lead->tries++ / choices);

    if (!outcome.arrived) hop_candidates_look(search, aim.from);
    queue_lead(search, index);
}

static bool random_play_is_due(const AnyRoute *route) {
    return route->random_steps * (100 - RANDOM_PLAY_PERCENT) <
           (route->lead_steps - STEPS_BEFORE_RANDOM_PLAY) * RANDOM_PLAY_PERCENT;
}

void any_route_explore(Search *search, int64_t steps, bool random_play) {
    if (!search->any_route) {
        search->any_route = NEW(search->arena, AnyRoute);
        search->any_route->random_play = random_play_new(search->arena);
    }
    AnyRoute *route = search->any_route;
    const Improvements *improvements = play_tree_improvements(search->tree);
    const int64_t first_step = search->steps;

    while (!play_tree_finished(search->tree) && search_goes_on(search, first_step + steps)) {
        const int64_t before = search->steps;
        if (route->absorbed < improvements->count) {
            absorb(search, improvements->items[route->absorbed++]);
        } else if (route->queue.count == 0 && !random_play) {
            break;
        } else if (route->queue.count == 0 || random_play_is_due(route)) {
            random_play_burst(search, route->random_play);
            route->random_steps += search->steps - before;
        } else {
            follow_lead(search);
            route->lead_steps += search->steps - before;
        }
    }
    search_charge(search, first_step);
}

void any_route_forget(Search *search) {
    AnyRoute *route = search->any_route;
    if (!route) return;

    route->leads.count = route->queue.count = route->absorbed = 0;
    route->lead_steps = route->random_steps = 0;
    random_play_forget(route->random_play);
}
