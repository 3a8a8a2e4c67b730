#include "analysis/blame/closest_attempt.h"

#include "analysis/budget.h"
#include "search/cheapest_first.h"
#include "search/single_hop.h"

// The hop that the verdict turns on. Its source, or its target too, may be NONE.
static Hop deciding_hop(const Judgement *judgement) {
    if (judgement->blocks.count > 0) return judgement->blocks.items[0];
    if (judgement->missed.count > 0)
        return (Hop){.from = NONE,
                     .to = terrain_marker_at(&judgement->terrain, judgement->missed.items[0])};

    const RouteHop *dearest = route_dearest_hop(&judgement->route);
    return dearest ? dearest->hop : (Hop){.from = NONE, .to = NONE};
}

// That hop, if the search got to its start. Else the one to the same target from the nearest place
// that it did get to.
static Hop hop_to_try(const Judgement *judgement) {
    const Terrain *terrain = &judgement->terrain;
    const PlayTree *tree = search_tree(judgement->search);
    Hop hop = deciding_hop(judgement);
    if (hop.to == NONE || (hop.from != NONE && play_tree_best(tree, hop.from) != NONE)) return hop;

    hop = hop_between(terrain, play_tree_start(tree), hop.to, 0);
    for (int32_t surface = 0; surface < terrain->surface_count; surface++) {
        const Hop other = hop_between(terrain, surface, hop.to, 0);
        if (play_tree_best(tree, surface) != NONE && other.length < hop.length) hop = other;
    }
    return hop;
}

// The easiest play to a place, unless another gets there with more SP.
static int32_t play_to(Search *search, const Budget *budget, int32_t place) {
    const PlayTree *tree = search_tree(search);
    const int32_t richest = play_tree_best(tree, place);
    const Effort effort = {.tries = MANY_TRIES, .max_steps = budget_steps(budget, 1)};
    const int32_t easiest = cheapest_first_reach(search, place, effort).node;

    if (easiest == NONE) return richest;
    const bool as_rich =
        play_tree_state(tree, easiest)->motion.sp >= play_tree_state(tree, richest)->motion.sp;
    return as_rich ? easiest : richest;
}

ClosestAttempt closest_attempt_find(const Judgement *judgement) {
    Arena *arena = judgement->arena;
    const Terrain *terrain = &judgement->terrain;
    const Hop hop = judgement->search ? hop_to_try(judgement) : (Hop){.to = NONE};
    if (hop.to == NONE)
        return (ClosestAttempt){.route = route_of(arena, terrain, &terrain->world, (Script){0})};

    Budget budget = budget_for(terrain);
    Search *search = search_copy(arena, judgement->search, &budget.spent);
    const int32_t node = play_to(search, &budget, hop.from);
    Script script = {0};
    play_tree_script(arena, search_tree(search), node, &script);

    ClosestAttempt closest = {.route = route_of(arena, terrain, &terrain->world, script),
                              .attempt_tick = script_ticks(&script)};
    const int32_t attempt = single_hop_closest(search, node, hop.from, hop.to);
    play_tree_script(arena, search_tree(search), attempt, &closest.attempt);
    return closest;
}
