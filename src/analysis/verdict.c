#include "analysis/verdict.h"

#include "analysis/blame/blame.h"
#include "analysis/spawn_bound.h"
#include "analysis/stages.h"
#include "search/any_route.h"
#include "search/cheapest_first.h"

// Whether the level can be won in one world: the real one, or the one where floors refill.
typedef struct {
    World world;
    Budget *budget; // the two share it
    Stages stages;
    Arena arena;   // of the bound
    Bound *bound;  // the latest
    Stages *guide; // whose search it was started from
    int32_t bound_stage;
    Possibilities found;
    Cell unmodelled; // with MAY_LEAVE_MODEL
    bool gave_up;    // the bound of the whole level has, and a finer one would cost more still
    bool ruled_out;
    bool hopeless; // in the engine; so the search can stop, even if the game has more to it
} Question;

const char *verdict_name(Verdict verdict) {
    static const char *const NAMES[] = {
        [VERDICT_INVALID] = "invalid",           [VERDICT_COMPLETABLE] = "completable",
        [VERDICT_SP_EXHAUSTED] = "sp-exhausted", [VERDICT_UNREACHABLE_GOAL] = "unreachable-goal",
        [VERDICT_UNDECIDED] = "undecided",       [VERDICT_OPEN] = "open",
    };
    return NAMES[verdict];
}

static bool search_for_yes(const Judgement *judgement, Question *question, int32_t stage) {
    if (!question->stages.search)
        question->stages = stages_new(judgement->arena, &judgement->terrain, &question->world,
                                      judgement->envelope, question->budget);
    return stages_run(&question->stages, stage);
}

// Takes the bound's word, in place of the last one's.
static void hear_bound(const Judgement *judgement, Question *question, Bound *bound) {
    question->bound = bound;
    question->ruled_out = !judgement->unprovable && bound_rules_out_win(bound);
    question->hopeless = bound_rules_out_modelled_win(bound);
    question->found = bound_found(bound);
    if (question->found & MAY_LEAVE_MODEL) question->unmodelled = bound_unmodelled_cell(bound);
    assert(!(question->hopeless && question->stages.won));
}

// `guide` has plays of the question's world, or of one that allows less.
static void bound_for_no(const Judgement *judgement, Question *question, Stages *guide,
                         int32_t stage) {
    SpawnQuestion asked = {.terrain = &judgement->terrain,
                           .world = &question->world,
                           .search = guide->search,
                           .options = budget_bound(question->budget, stage)};
    arena_free(&question->arena);
    question->bound_stage = stage;
    question->guide = guide;

    Bound *near = spawn_bound_by_flood(&question->arena, &asked);
    if (!near && spawn_bound_has_frontier(asked.terrain))
        near = spawn_bound_toward_win(&question->arena, &asked);
    if (near) hear_bound(judgement, question, near);
    if (question->ruled_out || question->gave_up) return;

    asked.options = budget_bound(question->budget, stage);
    hear_bound(judgement, question, spawn_bound_whole(&question->arena, &asked));
    question->gave_up = question->found & GAVE_UP;
}

static bool has_full_sp_everywhere(const Question *question) {
    const PlayTree *tree = search_tree(question->stages.search);
    FOR_EACH (const Improvement, play, play_tree_improvements(tree))
        if (play_tree_sp(tree, play->place) < question->world.physics.dash.pool) return false;
    return true;
}

// While real play has lacked no SP, a search with the refill would mostly repeat it.
static void ask_with_refill(const Judgement *judgement, Question *real, Question *refill,
                            int32_t stage) {
    const bool bound_first = stage == 0 && has_full_sp_everywhere(real);
    if (bound_first) bound_for_no(judgement, refill, &real->stages, stage);
    if (refill->ruled_out || search_for_yes(judgement, refill, stage)) return;
    if (!bound_first) bound_for_no(judgement, refill, &refill->stages, stage);
}

// The question with the refill comes first: its bound is the cheaper, and a no there settles both.
static void take_turns(const Judgement *judgement, Question *real, Question *refill) {
    const Dash *dash = &real->world.physics.dash;
    const bool has_dash = dash->pool > 0 && !dash->free && !dash->ground_refill; // that can run out
    for (int32_t stage = 0; stage < STAGES; stage++) {
        if (!real->hopeless && search_for_yes(judgement, real, stage)) return;

        if (has_dash && !refill->hopeless) ask_with_refill(judgement, real, refill, stage);
        if (refill->ruled_out) return;

        const bool refill_settled = !has_dash || refill->stages.won || refill->hopeless;
        if (!real->ruled_out && (refill_settled || stage > 0))
            bound_for_no(judgement, real, &real->stages, stage);
        if (real->ruled_out && (!has_dash || refill->stages.won)) return;
    }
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

static void place_blame(Judgement *judgement, Question *question) {
    bool *inside = NEW_ARRAY(&question->arena, bool, judgement->terrain.places.count);
    FOR_EACH (const int32_t, place, bound_places(question->bound))
        inside[*place] = true;

    // The blocking hop is placed by where the player arrives, so the search must have got there.
    const PlayTree *tree = search_tree(question->guide->search);
    for (int32_t surface = 0; surface < judgement->terrain.surface_count; surface++)
        if (inside[surface] && play_tree_best(tree, surface) == NONE)
            stages_catch_up(question->guide);

    const BlameProof proof = {.world = &question->world,
                              .search = question->guide->search,
                              .inside = inside,
                              .stage = question->bound_stage};
    blame_impossible(judgement, &proof, question->budget);
}

static void look_for_the_unmodelled(Judgement *judgement, const Question *real) {
    if (real->found & MAY_LEAVE_MODEL) {
        judgement->leaves_model = true;
        judgement->unmodelled = real->unmodelled;
    } else if ((judgement->terrain.kinds & TILE_MOVING) && real->bound &&
               (bound_run(real->bound, MAY_RIDE) & MAY_RIDE)) {
        judgement->leaves_model = true;
        judgement->unmodelled = bound_moving_cell(real->bound);
    }
}

static Verdict conclude(Judgement *judgement, Question *real, Question *refill) {
    if (take_route(judgement, real)) {
        assert(!real->ruled_out && !refill->ruled_out);
        return VERDICT_COMPLETABLE;
    }
    if (take_route(judgement, refill) && real->ruled_out) return VERDICT_SP_EXHAUSTED;

    if (refill->ruled_out || real->ruled_out) {
        place_blame(judgement, refill->ruled_out ? refill : real);
        return VERDICT_UNREACHABLE_GOAL;
    }

    if (!judgement->unprovable) look_for_the_unmodelled(judgement, real);
    blame_undecided(judgement, &real->stages);
    return VERDICT_UNDECIDED;
}

// The first floor is the one that the player drops to, or else the first that a play gets to.
static Script way_to_first_floor(Judgement *judgement, Search *search, const Budget *budget) {
    const Terrain *terrain = &judgement->terrain;
    const World *world = &terrain->world;
    Script script = {0};

    State state = step_appear_at(world, world->grid->spawn);
    while (state.status == STATUS_ALIVE && !state.motion.grounded && !state.events &&
           !state.wedged) {
        step_advance(world, &state, 0);
        script_add(judgement->arena, &script, (Run){.ticks = 1});
    }
    if (state.status == STATUS_ALIVE && state.motion.grounded) return script;

    script = (Script){0};
    any_route_explore(search, budget_steps(budget, 1), true);
    const PlayTree *tree = search_tree(search);
    FOR_EACH (const Improvement, play, play_tree_improvements(tree)) {
        if (!terrain_is_surface(terrain, play->place)) continue;
        play_tree_script(judgement->arena, tree, play->node, &script);
        break;
    }
    return script;
}

static void judge_open(Judgement *judgement, Budget *budget) {
    const Terrain *terrain = &judgement->terrain;
    Search *search =
        search_new(judgement->arena, terrain, &terrain->world, judgement->envelope, &budget->spent);
    const Script script = way_to_first_floor(judgement, search, budget);

    judgement->verdict = VERDICT_OPEN;
    judgement->search = search;
    judgement->route = route_of(judgement->arena, terrain, &terrain->world, script);
}

// Whether the hitbox overlaps a solid at the spawn however the shapes are rounded.
static bool is_surely_wedged(const World *world) {
    const State state = step_appear_at(world, world->grid->spawn);
    const Box box = world_box(world, state.x, state.y);
    FOR_EACH_CELL (cell, box)
        if ((world_at(world, cell) & (TILE_SOLID | TILE_DOOR)) &&
            !(grid_doubts_at(world->grid, cell) & DOUBT_SOLID))
            return true;
    return false;
}

static Verdict verdict_unplayed(const Judgement *judgement) {
    const World *world = &judgement->terrain.world;
    if (world->grid->goal == GOAL_OPEN) return VERDICT_OPEN;
    return is_surely_wedged(world) && !judgement->unprovable ? VERDICT_UNREACHABLE_GOAL
                                                             : VERDICT_UNDECIDED;
}

Judgement *verdict_judge(Arena *arena, Envelopes *envelopes, const World *world, bool unmodelled) {
    Judgement *judgement = NEW(arena, Judgement);
    *judgement = (Judgement){
        .arena = arena,
        .envelopes = envelopes,
        .terrain = {.world = *world},
        .envelope = envelope_of(envelopes, &world->physics),
        .too_big = terrain_too_big(world->grid),
        .unprovable = unmodelled,
        .wedged = step_appear_at(world, world->grid->spawn).wedged,
    };
    if (!judgement->too_big) judgement->terrain = terrain_make(arena, world);
    if (judgement->wedged || judgement->too_big) {
        judgement->verdict = verdict_unplayed(judgement);
        return judgement;
    }

    Budget *budget = NEW(arena, Budget);
    *budget = budget_for(&judgement->terrain);
    if (world->grid->goal == GOAL_OPEN) {
        judge_open(judgement, budget);
        return judgement;
    }

    Question real = {.world = *world, .budget = budget}, refill = real;
    refill.world.floors_refill = true;

    take_turns(judgement, &real, &refill);
    judgement->verdict = conclude(judgement, &real, &refill);
    judgement->search = real.stages.search;

    arena_free(&real.arena);
    arena_free(&refill.arena);
    return judgement;
}
