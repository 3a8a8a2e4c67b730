#include "analysis/verdict.h"

#include "analysis/blocking_hops.h"
#include "analysis/stages.h"
#include "search/cheapest_first.h"

enum { MOST_BLOCKS = 100 };

// Whether the level can be won in one world: the real one, or the one where floors refill.
typedef struct {
    World world;
    Budget *budget; // the two share it
    Stages stages;
    Arena arena;  // of the bound
    Bound *bound; // the latest
    Possibilities found;
    bool ruled_out;
    bool hopeless; // in the engine; so the search can stop, even if the game has more to it
} Question;

const char *verdict_name(Verdict verdict) {
    static const char *const NAMES[] = {
        [VERDICT_INVALID] = "invalid",           [VERDICT_COMPLETABLE] = "completable",
        [VERDICT_SP_EXHAUSTED] = "sp-exhausted", [VERDICT_UNREACHABLE_GOAL] = "unreachable-goal",
        [VERDICT_UNDECIDED] = "undecided",
    };
    return NAMES[verdict];
}

static bool search_for_yes(const Judgement *judgement, Question *question, int32_t stage) {
    if (!question->stages.search)
        question->stages = stages_new(judgement->arena, &judgement->terrain, &question->world,
                                      judgement->envelope, question->budget);
    return stages_run(&question->stages, stage);
}

static void bound_for_no(const Judgement *judgement, Question *question, int32_t stage) {
    if (question->found & GAVE_UP) return; // finer cells would cost more still
    arena_free(&question->arena);
    question->bound = bound_new(&question->arena, &judgement->terrain, &question->world,
                                budget_bound(question->budget, stage));
    search_seed_bound(question->stages.search, question->bound);

    question->ruled_out = !judgement->unprovable && bound_rules_out_win(question->bound);
    question->hopeless = bound_rules_out_modelled_win(question->bound);
    question->found = bound_found(question->bound);
    assert(!(question->hopeless && question->stages.won));
}

// The question with the refill comes first: its bound is the cheaper, and a no there settles both.
static void take_turns(const Judgement *judgement, Question *real, Question *refill) {
    const bool has_dash = real->world.physics.dash.pool > 0;
    for (int32_t stage = 0; stage < STAGES; stage++) {
        if (!real->hopeless && search_for_yes(judgement, real, stage)) return;

        if (has_dash && !refill->hopeless && !search_for_yes(judgement, refill, stage))
            bound_for_no(judgement, refill, stage);
        if (refill->ruled_out) return;

        const bool refill_settled = !has_dash || refill->stages.won || refill->hopeless;
        if (!real->ruled_out && (refill_settled || stage > 0)) bound_for_no(judgement, real, stage);
        if (real->ruled_out && (!has_dash || refill->stages.won)) return;
    }
}

// Moves the take-off, where there is a choice, to the column in which the player arrives.
static void add_block(Judgement *judgement, const Question *question, Hop hop) {
    const PlayTree *tree = search_tree(question->stages.search);
    const int32_t node = play_tree_best(tree, hop.from);
    const int32_t column =
        node != NONE ? hop_column_under(&question->world, play_tree_state(tree, node)->x) : 0;

    PUSH(judgement->arena, &judgement->blocks,
         hop_between(&judgement->terrain, hop.from, hop.to, column));
}

static void miss_first_goal(Judgement *judgement) {
    const Terrain *terrain = &judgement->terrain;
    judgement->missed = grid_find(judgement->arena, terrain->world.grid, terrain_prize(terrain));
    judgement->missed.count = 1;
}

static void miss_untouched_pickups(Judgement *judgement, const Bound *bound) {
    const Terrain *terrain = &judgement->terrain;
    for (int32_t index = terrain->surface_count; index < terrain->places.count; index++) {
        const Place *marker = terrain_place(terrain, index);
        if ((marker->kind & TILE_PICKUP) && !bound_reaches(bound, index))
            PUSH(judgement->arena, &judgement->missed, terrain_marker_cell(marker));
    }
}

// The search is far quicker than the bound to show that the rest is open, and else gives it a
// start.
static bool may_win_from(Question *question, Search *search, int32_t surface) {
    const int32_t pool = question->world.physics.dash.pool;
    search_restart_on(search, surface, pool, QUEST_GOAL);
    if (search_steps(search) < budget_steps(question->budget, STAGES - 1))
        cheapest_first_finish(
            search, (Effort){.tries = FEW_TRIES, .max_steps = budget_steps(question->budget, 1)});
    if (search_finished(search)) return true;

    const Possibilities enough = MAY_WIN | MAY_LEAVE_MODEL | GAVE_UP;
    bound_start_on(question->bound, surface, pool);
    search_seed_surfaces(search, question->bound);
    return bound_run(question->bound, enough) & enough;
}

// Each blocking hop is taken as crossed, and the same bound goes on from beyond it.
static void find_blocks(Judgement *judgement, Question *question) {
    const Terrain *terrain = &judgement->terrain;
    Arena *scratch = &question->arena;
    const BlockingHops *chains = blocking_hops_new(scratch, terrain, judgement->envelope);
    Search *beyond = search_new(scratch, terrain, &question->world, judgement->envelope,
                                &question->budget->spent);
    bool *inside = NEW_ARRAY(scratch, bool, terrain->places.count);
    inside[terrain->spawn] = true;
    judgement->walled_in = blocking_hops_walled_in(chains);

    while (!judgement->walled_in && judgement->blocks.count < MOST_BLOCKS) {
        FOR_EACH (const int32_t, place, bound_places(question->bound))
            inside[*place] = true;

        Hop hop;
        if (!blocking_hops_way_out(chains, inside, &hop)) break;
        add_block(judgement, question, hop);
        if (!terrain_is_surface(terrain, hop.to) || may_win_from(question, beyond, hop.to)) break;
    }
    if (judgement->blocks.count == 0) miss_first_goal(judgement);
}

// Points at where an undecided level is in doubt.
static void find_doubt(Judgement *judgement, Question *real) {
    const Terrain *terrain = &judgement->terrain;
    if (terrain_prize(terrain) == TILE_PICKUP) {
        const Place *missed = terrain_place(terrain, real->stages.tours.missed);
        PUSH(judgement->arena, &judgement->missed, terrain_marker_cell(missed));
        return;
    }

    const RouteHop *overdraft = route_dearest_hop(&judgement->route);
    if (overdraft) {
        PUSH(judgement->arena, &judgement->blocks, overdraft->hop);
        return;
    }

    bool *inside = NEW_ARRAY(&real->arena, bool, terrain->places.count);
    for (int32_t place = 0; place < terrain->places.count; place++)
        inside[place] = play_tree_best(search_tree(real->stages.search), place) != NONE;
    Hop hop;
    if (blocking_hops_way_out(blocking_hops_new(&real->arena, terrain, judgement->envelope), inside,
                              &hop))
        add_block(judgement, real, hop);
    else
        miss_first_goal(judgement);
}

// A play counts only once a fresh replay of its inputs has won.
static bool take_route(Judgement *judgement, Question *question) {
    if (!question->stages.won) return false;
    stages_polish(&question->stages);
    judgement->route =
        route_of(judgement->arena, &judgement->terrain, &question->world, question->stages.script);
    assert(judgement->route.status == STATUS_GOAL);
    return judgement->route.status == STATUS_GOAL;
}

static Verdict conclude(Judgement *judgement, Question *real, Question *refill) {
    if (take_route(judgement, real)) {
        assert(!real->ruled_out && !refill->ruled_out);
        return VERDICT_COMPLETABLE;
    }
    if (take_route(judgement, refill) && real->ruled_out) return VERDICT_SP_EXHAUSTED;

    if (refill->ruled_out || real->ruled_out) {
        Question *proof = refill->ruled_out ? refill : real;
        if (terrain_prize(&judgement->terrain) == TILE_PICKUP)
            miss_untouched_pickups(judgement, proof->bound);
        else
            find_blocks(judgement, proof);
        return VERDICT_UNREACHABLE_GOAL;
    }

    judgement->leaves_model = !judgement->unprovable && (real->found & MAY_LEAVE_MODEL);
    if (judgement->leaves_model) judgement->unmodelled = bound_unmodelled_cell(real->bound);
    find_doubt(judgement, real);
    return VERDICT_UNDECIDED;
}

Judgement *verdict_judge(Arena *arena, Envelopes *envelopes, const World *world, bool unmodelled) {
    Judgement *judgement = NEW(arena, Judgement);
    *judgement = (Judgement){
        .arena = arena,
        .envelopes = envelopes,
        .envelope = envelope_of(envelopes, &world->physics),
        .too_big = terrain_too_big(world->grid),
        .unprovable = unmodelled,
        .wedged = step_appear_at(world, world->grid->spawn).wedged,
    };
    judgement->terrain =
        judgement->too_big ? (Terrain){.world = *world} : terrain_make(arena, world);
    if (judgement->wedged || judgement->too_big) {
        judgement->verdict =
            judgement->wedged && !unmodelled ? VERDICT_UNREACHABLE_GOAL : VERDICT_UNDECIDED;
        return judgement;
    }

    Budget *budget = NEW(arena, Budget);
    *budget = budget_for(&judgement->terrain);
    Question real = {.world = *world, .budget = budget}, refill = real;
    refill.world.floors_refill = true;

    take_turns(judgement, &real, &refill);
    judgement->verdict = conclude(judgement, &real, &refill);
    judgement->search = real.stages.search;

    arena_free(&real.arena);
    arena_free(&refill.arena);
    return judgement;
}
