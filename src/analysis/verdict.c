#include "analysis/verdict.h"

#include "analysis/blocking_hops.h"
#include "analysis/budget.h"
#include "analysis/stages.h"
#include "search/cheapest_first.h"

enum { MOST_BLOCKS = 100 };

// Whether the level can be won in one world: the real one, or the one where floors refill.
typedef struct {
    World world;
    Hunt hunt;
    Arena arena;  // of the bound
    Bound *bound; // the latest
    Possibilities found;
    bool ruled_out;
    bool hopeless; // in the engine; so the search can stop, even if the game has more to it
} Question;

const char *verdict_name(Verdict verdict) {
    static const char *const NAMES[] = {"invalid", "completable", "sp-exhausted",
                                        "unreachable-goal", "undecided"};
    return NAMES[verdict];
}

static bool search_for_yes(const Judgement *judgement, Question *question, int32_t stage) {
    if (!question->hunt.search)
        question->hunt =
            hunt_new(judgement->arena, &judgement->terrain, &question->world, judgement->envelope);
    return hunt_on(&question->hunt, stage);
}

static Cells untouched_pickups(const Judgement *judgement, const Bound *bound) {
    const Terrain *terrain = &judgement->terrain;
    Cells cells = {0};
    for (int32_t index = terrain->surface_count; index < terrain->places.count; index++) {
        const Place *marker = terrain_place(terrain, index);
        if ((marker->kind & TILE_PICKUP) && !bound_reaches(bound, index))
            PUSH(judgement->arena, &cells, terrain_marker_cell(marker));
    }
    return cells;
}

static void bound_for_no(const Judgement *judgement, Question *question, int32_t stage) {
    const Terrain *terrain = &judgement->terrain;
    if (question->found & RAN_OUT) return; // finer cells would cost more still
    arena_free(&question->arena);
    question->bound =
        bound_new(&question->arena, terrain, &question->world, budget_bound(terrain, stage));
    search_seed_bound(question->hunt.search, question->bound);
    question->ruled_out = !judgement->unprovable && bound_rules_out_win(question->bound);
    question->hopeless = bound_rules_out_modelled_win(question->bound);
    question->found = bound_found(question->bound);
}

// The question with the refill comes first: its bound is the cheaper, and a no there settles both.
static void take_turns(const Judgement *judgement, Question *real, Question *refill) {
    const bool has_dash = real->world.physics.dash.pool > 0;
    for (int32_t stage = 0; stage < STAGES; stage++) {
        if (!real->hopeless && search_for_yes(judgement, real, stage)) return;
        if (has_dash && !refill->hopeless && !search_for_yes(judgement, refill, stage))
            bound_for_no(judgement, refill, stage);
        if (refill->ruled_out) return;
        if (!real->ruled_out && (!has_dash || refill->hunt.won || refill->hopeless || stage > 0))
            bound_for_no(judgement, real, stage);
        if (real->ruled_out && (!has_dash || refill->hunt.won)) return;
    }
}

// Moves the take-off, where there is a choice, to the column in which the player arrives.
static void add_block(Judgement *judgement, const Search *search, Hop hop) {
    const int32_t node = search->visits[hop.from].best;
    const int32_t column =
        node != NONE ? hop_column_under(&search->world, search_state(search, node)->x) : 0;
    PUSH(judgement->arena, &judgement->blocks,
         hop_between(&judgement->terrain, hop.from, hop.to, column));
}

static void miss_first_goal(Judgement *judgement) {
    judgement->missed = grid_find(judgement->arena, judgement->terrain.world.grid,
                                  terrain_prize(&judgement->terrain));
    judgement->missed.count = 1;
}

// The search is far quicker than the bound to show that the rest is open, and else gives it a
// start.
static bool may_win_from(const Judgement *judgement, Question *question, Search *search,
                         int32_t surface) {
    const Possibilities enough = MAY_WIN | MAY_LEAVE_MODEL | RAN_OUT;
    search_restart_on(search, surface, search->world.physics.dash.pool, QUEST_GOAL);
    if (search->steps < budget_steps(&judgement->terrain, STAGES - 1))
        plan(search, (Effort){PLAN_TRIES, budget_steps(&judgement->terrain, 1), NONE});
    if (search_finished(search)) return true;
    bound_start_on(question->bound, surface, search->world.physics.dash.pool);
    search_seed_surfaces(search, question->bound);
    return bound_run(question->bound, enough) & enough;
}

// Each blocking hop is taken as crossed, and the same bound goes on from beyond it.
static void find_blocks(Judgement *judgement, Question *question) {
    const Terrain *terrain = &judgement->terrain;
    const Chains *chains = chains_new(&question->arena, terrain, judgement->envelope);
    bool *inside = NEW_ARRAY(&question->arena, bool, terrain->places.count);
    Search *beyond = search_new(&question->arena, terrain, &question->world, judgement->envelope);
    inside[terrain->spawn] = true;
    judgement->walled_in = chains_walled_in(chains);
    while (!judgement->walled_in && judgement->blocks.count < MOST_BLOCKS) {
        FOR_EACH (const int32_t, place, bound_places(question->bound))
            inside[*place] = true;
        Hop hop;
        if (!chains_way_out(chains, inside, &hop)) break;
        add_block(judgement, question->hunt.search, hop);
        if (!terrain_is_surface(terrain, hop.to) ||
            may_win_from(judgement, question, beyond, hop.to))
            break;
    }
    if (judgement->blocks.count == 0) miss_first_goal(judgement);
}

static void find_doubt(Judgement *judgement, Question *real) {
    const Terrain *terrain = &judgement->terrain;
    const RouteHop *overdraft = route_dearest_hop(&judgement->route);
    if (real->world.grid->collect_all) {
        PUSH(judgement->arena, &judgement->missed,
             terrain_marker_cell(terrain_place(terrain, real->hunt.tour.missed)));
    } else if (overdraft) {
        PUSH(judgement->arena, &judgement->blocks, overdraft->hop);
    } else {
        bool *inside = NEW_ARRAY(&real->arena, bool, terrain->places.count);
        for (int32_t place = 0; place < terrain->places.count; place++)
            inside[place] = search_sp(real->hunt.search, place) >= 0;
        Hop hop;
        if (chains_way_out(chains_new(&real->arena, terrain, judgement->envelope), inside, &hop))
            add_block(judgement, real->hunt.search, hop);
        else
            miss_first_goal(judgement);
    }
}

static bool take_route(Judgement *judgement, Question *question) {
    if (!question->hunt.won) return false;
    hunt_polish(&question->hunt);
    judgement->route =
        route_of(judgement->arena, &judgement->terrain, &question->world, question->hunt.script);
    return judgement->route.status == STATUS_GOAL;
}

static Verdict conclude(Judgement *judgement, Question *real, Question *refill) {
    if (take_route(judgement, real)) return VERDICT_COMPLETABLE;
    if (take_route(judgement, refill) && real->ruled_out) return VERDICT_SP_EXHAUSTED;
    if (refill->ruled_out || real->ruled_out) {
        Question *proof = refill->ruled_out ? refill : real;
        if (real->world.grid->collect_all)
            judgement->missed = untouched_pickups(judgement, proof->bound);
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
        .wedged = state_at(world, world->grid->spawn).wedged,
    };
    judgement->terrain =
        judgement->too_big ? (Terrain){.world = *world} : terrain_make(arena, world);
    if (judgement->wedged || judgement->too_big) {
        judgement->verdict =
            judgement->wedged && !unmodelled ? VERDICT_UNREACHABLE_GOAL : VERDICT_UNDECIDED;
        return judgement;
    }
    budget_fill(&judgement->terrain);
    Question real = {.world = *world}, refill = {.world = *world};
    refill.world.floors_refill = true;
    take_turns(judgement, &real, &refill);
    judgement->verdict = conclude(judgement, &real, &refill);
    judgement->search = real.hunt.search;
    budget_fill(&judgement->terrain);
    arena_free(&real.arena);
    arena_free(&refill.arena);
    return judgement;
}
