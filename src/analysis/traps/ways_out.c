// The cheapest means come first: a few real hops, the coarse flood, a longer search, and the bound.
//
// Where the goal is to take every pickup, to touch one is no way out. A region that has them all
// is.
#include "analysis/traps/ways_out.h"

#include "bound/frontier.h"
#include "search/any_route.h"

enum {
    STEPS_A_ROUND = 100,
    QUICK_ROUNDS = 6,
    IDLE_ROUNDS = 40,
    LAST_IDLE_ROUNDS = 1500,
    LARGE_REGION = 48,  // places, past which the bound starts at a frontier
    MOST_NARROWED = 16, // surfaces
};

struct WaysOut {
    Arena *arena;
    const Terrain *terrain;
    Budget *budget;
    Search *search;
    CoarseFlood *flood; // may be NULL
    int32_t pickups;    // that it takes to win; 0 where a goal wins
    int32_t seen;       // of the search's improvements
};

WaysOut *ways_out_new(Arena *arena, Arena *scratch, const Judgement *judgement, Budget *budget) {
    const Terrain *terrain = &judgement->terrain;
    const World *world = &terrain->world;
    WaysOut *ways = NEW(scratch, WaysOut);
    *ways = (WaysOut){
        .arena = arena,
        .terrain = terrain,
        .budget = budget,
        .search = search_new(scratch, terrain, world, judgement->envelope, &budget->spent),
        .flood = coarse_flood_new(scratch, terrain, world, &budget->spent),
    };
    if (terrain_prize(terrain) == TILE_PICKUP)
        ways->pickups = pickups_count(pickups_all(scratch, world->grid));
    return ways;
}

static int32_t pool_of(const WaysOut *ways) {
    return ways->terrain->world.physics.dash.pool;
}

static void begin_search(WaysOut *ways, const Predicament *predicament) {
    const int32_t place = predicament->place;
    search_restart_on(ways->search, place, predicament->sp, predicament->keys[place], QUEST_GOAL);
    ways->seen = 0;
}

static Answer found_by(const WaysOut *ways, const Predicament *predicament, int32_t node,
                       int32_t sp_after) {
    const int32_t dashes = play_tree_dash_presses(search_tree(ways->search), node);
    return (Answer){.way = WAY_FOUND, .sp_needed = min_int(dashes + sp_after, predicament->sp)};
}

// Looks through what the search has come to since the last look.
static Answer look_for_safety(WaysOut *ways, const Predicament *predicament) {
    const PlayTree *tree = search_tree(ways->search);
    if (search_finished(ways->search))
        return found_by(ways, predicament, play_tree_success(tree), 0);
    if (predicament->death_counts && search_has_died(ways->search))
        return (Answer){.way = WAY_FOUND, .sp_needed = predicament->sp};

    while (ways->seen < search_improvement_count(ways->search)) {
        const int32_t place = search_improved_place(ways->search, ways->seen++);
        if (terrain_is_surface(ways->terrain, place) &&
            play_tree_sp(tree, place) >= predicament->safe_sp[place])
            return found_by(ways, predicament, play_tree_best(tree, place),
                            predicament->safe_sp[place]);
    }
    return (Answer){.way = WAY_UNKNOWN};
}

// Goes on for so many rounds, or until so many in a row have got nowhere new.
static Answer search_on(WaysOut *ways, const Predicament *predicament, int64_t rounds,
                        int32_t idle_rounds) {
    const int64_t steps = (int64_t)(STEPS_A_ROUND * ways->budget->slowness);
    const bool random_play = idle_rounds > IDLE_ROUNDS;

    Answer answer = {.way = WAY_UNKNOWN};
    for (int32_t idle = 0; rounds > 0 && idle < idle_rounds && answer.way != WAY_FOUND; rounds--) {
        any_route_explore(ways->search, steps, random_play);
        idle = ways->seen < search_improvement_count(ways->search) ? 0 : idle + 1;
        answer = look_for_safety(ways, predicament);
    }
    return answer;
}

static bool has_every_pickup(const WaysOut *ways, const Indexes *places) {
    int32_t count = 0;
    FOR_EACH (const int32_t, place, places)
        count += (terrain_place(ways->terrain, *place)->kind & TILE_PICKUP) != 0;
    return ways->pickups > 0 && count == ways->pickups;
}

static bool is_way_out(const WaysOut *ways, const Predicament *predicament, int32_t place,
                       int32_t sp) {
    if (terrain_is_surface(ways->terrain, place)) return predicament->safe_sp[place] <= sp;
    return ways->pickups == 0 && (terrain_place(ways->terrain, place)->kind & TILE_GOAL);
}

static Answer closed_region(const WaysOut *ways, const Indexes *places) {
    Answer answer = {.way = WAY_NONE, .region = *places};
    UNSHARE(ways->arena, &answer.region);
    return answer;
}

// For a player who never has over `sp`.
static Answer flood_region(WaysOut *ways, const Predicament *predicament, int32_t sp) {
    const Terrain *terrain = ways->terrain;
    CoarseFlood *flood = ways->flood;
    const Possibilities leaks =
        MAY_LEAVE_MODEL | MAY_OUTRUN_FLOOD | (predicament->death_counts ? MAY_DIE : 0);
    const Answer unknown = {.way = WAY_UNKNOWN};
    coarse_flood_clear(flood, sp);
    coarse_flood_start(flood, predicament->place);

    bool may_die_beyond = false;
    for (int32_t place = 0; (place = coarse_flood_next(flood)) != NONE;) {
        // Among doubtful cells, the player may stand at a checkpoint that no surface bears.
        const Place *met = terrain_place(terrain, place);
        const bool refills =
            terrain_refills(terrain, place) || (terrain->doubts && (met->kind & TILE_REFILL));
        if ((coarse_flood_found(flood) & leaks) || is_way_out(ways, predicament, place, sp) ||
            (refills && sp < pool_of(ways)))
            return unknown;
        if (!terrain_is_surface(terrain, place)) continue;

        if (predicament->sealed && predicament->sealed[place])
            may_die_beyond |= !predicament->deathless[place];
        else
            coarse_flood_start(flood, place);
    }
    if ((coarse_flood_found(flood) & leaks) || has_every_pickup(ways, coarse_flood_places(flood)))
        return unknown;

    Answer answer = closed_region(ways, coarse_flood_places(flood));
    answer.deathless = !may_die_beyond && !(coarse_flood_found(flood) & MAY_DIE);
    FOR_EACH (const int32_t, place, &answer.region)
        if (terrain_is_surface(terrain, *place)) PUSH(ways->arena, &answer.hopeless, *place);
    return answer;
}

static Answer ask_flood(WaysOut *ways, const Predicament *predicament) {
    if (!ways->flood) return (Answer){.way = WAY_UNKNOWN};
    const Answer answer = flood_region(ways, predicament, predicament->sp);
    if (answer.way == WAY_NONE || predicament->sp == pool_of(ways)) return answer;
    return flood_region(ways, predicament, pool_of(ways));
}

static Possibilities ways_for(const WaysOut *ways, const Predicament *predicament) {
    return MAY_BE_SAFE | MAY_LEAVE_MODEL | GAVE_UP | (ways->pickups == 0 ? MAY_WIN : 0) |
           (predicament->death_counts ? MAY_DIE : 0);
}

static BoundOptions options_for(WaysOut *ways, const Predicament *predicament, int32_t precision) {
    // One huge region must not use up the budget of all the small ones.
    BoundOptions options = budget_bound(ways->budget, precision);
    options.max_ticks /= precision + 1;
    options.safe_sp = predicament->safe_sp;
    options.sinks = predicament->sealed;
    options.minds_death = predicament->death_counts;
    return options;
}

static Answer ask_frontier(WaysOut *ways, const Predicament *predicament, int32_t precision) {
    const Terrain *terrain = ways->terrain;
    Arena scratch = {0};
    Role *roles = NEW_ARRAY(&scratch, Role, terrain->places.count);
    for (int32_t place = 0; place < terrain->places.count; place++) {
        if (play_tree_best(search_tree(ways->search), place) != NONE) roles[place] = ROLE_HELD;
        if (is_way_out(ways, predicament, place, pool_of(ways))) roles[place] = ROLE_TARGET;
    }

    const FrontierQuestion question = {.terrain = terrain,
                                       .world = &terrain->world,
                                       .flood = ways->flood,
                                       .start = predicament->place,
                                       .sp = predicament->sp,
                                       .keys = predicament->keys[predicament->place],
                                       .roles = roles};
    BoundOptions options = options_for(ways, predicament, precision);
    // With any SP at all, since the graph stops at them.
    int16_t *safe_sp = NEW_ARRAY(&scratch, int16_t, terrain->surface_count);
    for (int32_t surface = 0; surface < terrain->surface_count; surface++)
        safe_sp[surface] = roles[surface] == ROLE_TARGET ? 0 : INT16_MAX;
    options.safe_sp = safe_sp;

    Answer answer = {.way = WAY_UNKNOWN};
    Indexes behind = {0};
    Bound *bound = frontier_bound(&scratch, &question, options, &behind);
    const Possibilities ways_out = ways_for(ways, predicament);
    if (bound && !(bound_run(bound, ways_out) & ways_out)) {
        answer = closed_region(ways, bound_places(bound));
        answer.hopeless = behind;
        UNSHARE(ways->arena, &answer.hopeless);
    }
    arena_free(&scratch);
    return answer;
}

// What a dead end leads to is nearly always a dead end too, and one bound can show that for all.
static void add_hopeless(const WaysOut *ways, Bound *bound, const Predicament *predicament,
                         Answer *answer) {
    const Possibilities ways_out = ways_for(ways, predicament);
    Indexes surfaces = {0};
    FOR_EACH (const int32_t, place, &answer->region)
        if (terrain_is_surface(ways->terrain, *place)) PUSH(ways->arena, &surfaces, *place);
    if (surfaces.count <= MOST_ASKED_SINGLY) return;

    FOR_EACH (const int32_t, surface, &surfaces)
        bound_start_anyhow_on(bound, *surface, predicament->keys[*surface]);
    const bool closed = !(bound_run(bound, ways_out) & ways_out);
    if (closed && bound_places(bound)->count == answer->region.count) answer->hopeless = surfaces;
}

// Gives the ways out that the bound leaves, in `left`.
static Answer ask_bound(WaysOut *ways, const Predicament *predicament, BoundOptions options,
                        Possibilities *left) {
    const Terrain *terrain = ways->terrain;
    const Possibilities ways_out = ways_for(ways, predicament);
    Arena scratch = {0};
    Bound *bound = bound_new(&scratch, terrain, &terrain->world, options);
    bound_start_from(bound, predicament->place, predicament->sp,
                     predicament->keys[predicament->place]);
    search_seed_surfaces(ways->search, bound);
    *left = bound_run(bound, ways_out) & ways_out;

    const bool rides_out = (bound_found(bound) & MAY_RIDE) && !(*left & GAVE_UP);
    Answer answer = {.way = rides_out || (*left & MAY_LEAVE_MODEL) ? WAY_UNMODELLED : WAY_UNKNOWN};
    if (!*left && has_every_pickup(ways, bound_places(bound))) {
        answer = (Answer){.way = WAY_FOUND, .sp_needed = predicament->sp};
    } else if (!*left) {
        answer = closed_region(ways, bound_places(bound));
        if (!predicament->death_counts) add_hopeless(ways, bound, predicament, &answer);
    }
    arena_free(&scratch);
    return answer;
}

static bool is_large(const WaysOut *ways) {
    return search_improvement_count(ways->search) > LARGE_REGION;
}

// Sets `gave_up` once the bound has, since a finer one would cost more still.
static Answer prove(WaysOut *ways, const Predicament *predicament, int32_t precision,
                    bool *gave_up) {
    if (is_large(ways) && ways->flood && ways->pickups == 0) {
        const Answer answer = ask_frontier(ways, predicament, precision);
        if (answer.way == WAY_NONE) return answer;
    }
    if (*gave_up) return (Answer){.way = WAY_UNKNOWN};

    Possibilities left = 0;
    const Answer answer =
        ask_bound(ways, predicament, options_for(ways, predicament, precision), &left);
    *gave_up = left & GAVE_UP;
    return answer;
}

// The flood's regions are generous, and would make one trap of two that lie close together.
static Answer narrowed(WaysOut *ways, const Predicament *predicament, Answer coarse) {
    int32_t surfaces = 0;
    FOR_EACH (const int32_t, place, &coarse.region)
        surfaces += terrain_is_surface(ways->terrain, *place);
    if (surfaces <= 1 || surfaces > MOST_NARROWED) return coarse;

    Possibilities left = 0;
    BoundOptions options = options_for(ways, predicament, 0);
    options.max_places = coarse.region.count - 1;
    const Answer fine = ask_bound(ways, predicament, options, &left);
    return fine.way == WAY_NONE && fine.region.count < coarse.region.count ? fine : coarse;
}

Answer ways_out_glance(WaysOut *ways, const Predicament *predicament) {
    begin_search(ways, predicament);
    return search_on(ways, predicament, QUICK_ROUNDS, IDLE_ROUNDS);
}

Answer ways_out_ask(WaysOut *ways, const Predicament *predicament) {
    if (budget_is_spent(ways->budget)) return (Answer){.way = WAY_UNKNOWN};
    Answer answer = ways_out_glance(ways, predicament);
    if (answer.way == WAY_UNKNOWN) answer = ask_flood(ways, predicament);
    if (answer.way == WAY_NONE) return narrowed(ways, predicament, answer);

    bool gave_up = false;
    for (int32_t stage = 0; stage < STAGES && answer.way == WAY_UNKNOWN; stage++) {
        const bool last = stage + 1 == STAGES;
        const int64_t rounds = budget_steps(ways->budget, stage) / STEPS_A_ROUND;
        if (stage != 1)
            answer = search_on(ways, predicament, rounds, last ? LAST_IDLE_ROUNDS : IDLE_ROUNDS);

        // The bound of a large region costs more than the longest search.
        if (answer.way == WAY_UNKNOWN && stage == 0 && is_large(ways))
            answer = search_on(ways, predicament, budget_steps(ways->budget, 1) / STEPS_A_ROUND,
                               LAST_IDLE_ROUNDS);
        if (answer.way == WAY_UNKNOWN) answer = prove(ways, predicament, stage, &gave_up);
    }
    return answer;
}

Answer ways_out_rule_out(WaysOut *ways, const Predicament *predicament) {
    const Answer answer = ask_flood(ways, predicament);
    if (answer.way == WAY_NONE || budget_is_spent(ways->budget)) return answer;

    bool gave_up = false;
    begin_search(ways, predicament);
    return prove(ways, predicament, 0, &gave_up);
}
