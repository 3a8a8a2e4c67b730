// Follows the chain of platforms to the goal out of the places that the player may get to.
#include "analysis/blame/blame.h"

#include <string.h>

#include "analysis/blame/blocking_hops.h"
#include "search/cheapest_first.h"

enum { MOST_BLOCKS = 100 };

// Moves the take-off, where there is a choice, to the column in which the player arrives.
static void add_block(Judgement *judgement, const Search *search, Hop hop) {
    const PlayTree *tree = search_tree(search);
    const int32_t node = play_tree_best(tree, hop.from);
    const int32_t column =
        node != NONE ? hop_column_under(&judgement->terrain.world, play_tree_state(tree, node)->x)
                     : 0;

    PUSH(judgement->arena, &judgement->blocks,
         hop_between(&judgement->terrain, hop.from, hop.to, column));
}

static void lay_way(Judgement *judgement, const BlockingHops *chains) {
    int32_t at = terrain_home(&judgement->terrain, judgement->terrain.spawn);
    FOR_EACH (const Hop, block, &judgement->blocks) {
        blocking_hops_chain(judgement->arena, chains, at, block->from, &judgement->way);
        PUSH(judgement->arena, &judgement->way, *block);
        at = block->to;
    }
    if (judgement->blocks.count > 0)
        blocking_hops_chain(judgement->arena, chains, at, NONE, &judgement->way);
}

static void miss_first_goal(Judgement *judgement) {
    const Terrain *terrain = &judgement->terrain;
    judgement->missed = grid_find(judgement->arena, terrain->world.grid, terrain_prize(terrain));
    judgement->missed.count = 1;
}

static void miss_untouched_pickups(Judgement *judgement, const bool *inside) {
    const Terrain *terrain = &judgement->terrain;
    for (int32_t index = terrain->surface_count; index < terrain->places.count; index++) {
        const Place *marker = terrain_place(terrain, index);
        if ((marker->kind & TILE_PICKUP) && !inside[index])
            PUSH(judgement->arena, &judgement->missed, terrain_marker_cell(marker));
    }
}

// The search is far quicker than the bound to show that the rest is open, and else gives it a
// start.
static bool may_win_from(Search *search, Bound *bound, const Budget *budget, int32_t station,
                         int32_t pool, Keys keys) {
    search_restart_on(search, station, pool, keys, QUEST_GOAL);
    if (search_steps(search) < budget_steps(budget, STAGES - 1))
        cheapest_first_finish(search,
                              (Effort){.tries = FEW_TRIES, .max_steps = budget_steps(budget, 1)});
    if (search_finished(search)) return true;

    const Possibilities enough = MAY_WIN | MAY_LEAVE_MODEL | GAVE_UP;
    bound_start_from(bound, station, pool, keys);
    search_seed_surfaces(search, bound);
    return bound_run(bound, enough) & enough;
}

// Each blocking hop is taken as crossed, with every key in hand, and one bound goes on from beyond
// them all.
static void find_blocks(Judgement *judgement, const BlameProof *proof, Budget *budget) {
    const Terrain *terrain = &judgement->terrain;
    Arena scratch = {0};
    const BlockingHops *chains = blocking_hops_new(&scratch, terrain, judgement->envelope);
    judgement->walled_in = blocking_hops_walled_in(chains);

    Search *beyond =
        search_new(&scratch, terrain, proof->world, judgement->envelope, &budget->spent);
    Bound *bound = bound_new(&scratch, terrain, proof->world, budget_bound(budget, proof->stage));
    bool *inside = NEW_ARRAY(&scratch, bool, terrain->places.count);
    memcpy(inside, proof->inside, (size_t)terrain->places.count * sizeof *inside);
    inside[terrain->spawn] = true;

    while (!judgement->walled_in && judgement->blocks.count < MOST_BLOCKS) {
        Hop hop;
        if (!blocking_hops_way_out(chains, inside, &hop)) break;
        add_block(judgement, proof->search, hop);
        const int32_t next = stations_beyond(terrain, hop.to);
        if (!terrain_is_station(terrain, next) ||
            may_win_from(beyond, bound, budget, next, proof->world->physics.dash.pool,
                         terrain->locks))
            break;

        inside[hop.to] = true;
        FOR_EACH (const int32_t, place, bound_places(bound))
            inside[*place] = true;
    }
    lay_way(judgement, chains);
    if (judgement->blocks.count == 0) miss_first_goal(judgement);
    arena_free(&scratch);
}

void blame_impossible(Judgement *judgement, const BlameProof *proof, Budget *budget) {
    judgement->never_lands = true;
    for (int32_t place = 0; place < judgement->terrain.places.count; place++) {
        if (!proof->inside[place]) continue;
        judgement->keys_reached |= stations_keys_at(&judgement->terrain, place);
        judgement->never_lands &= !terrain_is_station(&judgement->terrain, place);
    }

    if (terrain_prize(&judgement->terrain) == TILE_PICKUP)
        miss_untouched_pickups(judgement, proof->inside);
    else
        find_blocks(judgement, proof, budget);
}

void blame_undecided(Judgement *judgement, const Stages *stages) {
    const Terrain *terrain = &judgement->terrain;
    if (terrain_prize(terrain) == TILE_PICKUP) {
        const Place *missed = terrain_place(terrain, stages->tours.missed);
        PUSH(judgement->arena, &judgement->missed, terrain_marker_cell(missed));
        return;
    }

    const RouteHop *overdraft = route_dearest_hop(&judgement->route);
    if (overdraft) {
        PUSH(judgement->arena, &judgement->blocks, overdraft->hop);
        return;
    }

    Arena scratch = {0};
    bool *inside = NEW_ARRAY(&scratch, bool, terrain->places.count);
    for (int32_t place = 0; place < terrain->places.count; place++)
        inside[place] = play_tree_best(search_tree(stages->search), place) != NONE;
    const BlockingHops *chains = blocking_hops_new(&scratch, terrain, judgement->envelope);
    Hop hop;
    if (blocking_hops_way_out(chains, inside, &hop))
        add_block(judgement, stages->search, hop);
    else
        miss_first_goal(judgement);
    lay_way(judgement, chains);
    arena_free(&scratch);
}
