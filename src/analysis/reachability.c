// The search and the bound take turns, as they do for the verdict.
#include "analysis/reachability.h"

#include "analysis/spawn_bound.h"
#include "search/any_route.h"

enum { STEPS_BETWEEN_LOOKS = 4000 };
// So that a trap of a few screens is reported at its lowest floor, wherever it is first entered.
enum { STEPS_BEFORE_TEAMS_COUNT = 100000 };

typedef struct {
    Arena *arena;
    const Terrain *terrain;
    Budget budget;
    Search *search;
    Errands *errands;
    Table teams_reached;
    Keys shunned, shunned_met;
} Survey;

// The survey lives in the arena, since its search keeps a pointer to its budget.
static Survey *survey_new(Arena *arena, const Judgement *judgement, Keys keys, Errands *errands) {
    Survey *survey = NEW(arena, Survey);
    *survey = (Survey){.arena = arena,
                       .terrain = &judgement->terrain,
                       .budget = budget_for(&judgement->terrain),
                       .errands = errands,
                       .shunned = judgement->terrain.locks & ~keys};
    survey->search = search_copy(arena, judgement->search, &survey->budget.spent);
    return survey;
}

static Indexes open_places(Arena *arena, const Errands *errands) {
    Indexes places = {0};
    FOR_EACH (const Errand, errand, errands)
        if (errand->access == ACCESS_UNKNOWN) PUSH(arena, &places, errand->place);
    return places;
}

// Whether it is open, though another place of its team has been reached.
static bool is_spare(const Survey *survey, const Errand *errand) {
    return errand->access == ACCESS_UNKNOWN && errand->team != NONE &&
           table_get(&survey->teams_reached, (uint64_t)errand->team) != NONE;
}

static bool has_spare_errands(const Survey *survey) {
    FOR_EACH (const Errand, errand, survey->errands)
        if (is_spare(survey, errand)) return true;
    return false;
}

static void take_stock(Survey *survey) {
    const PlayTree *tree = search_tree(survey->search);
    FOR_EACH (Errand, errand, survey->errands) {
        if (play_tree_witness(tree, errand->place) == NONE) continue;
        assert(errand->access != ACCESS_NEVER);
        errand->access = ACCESS_REACHED;
        errand->tree = tree;
        if (errand->team != NONE)
            table_add(survey->arena, &survey->teams_reached, (uint64_t)errand->team);
    }

    if (survey->budget.spent < STEPS_BEFORE_TEAMS_COUNT) return;
    FOR_EACH (Errand, errand, survey->errands)
        if (is_spare(survey, errand)) {
            errand->access = ACCESS_NOT_NEEDED;
            search_give_up_on(survey->search, errand->place);
        }
    // Two errands can share a place.
    FOR_EACH (const Errand, errand, survey->errands)
        if (errand->access == ACCESS_UNKNOWN) search_look_for(survey->search, errand->place);
}

static void search_on(Survey *survey, int64_t steps, bool random_play) {
    const int64_t slice = STEPS_BETWEEN_LOOKS + (int64_t)survey->errands->count * 4;
    const int64_t last_step = search_steps(survey->search) + steps;
    take_stock(survey);

    for (bool goes_on = true; goes_on && !search_finished(survey->search);) {
        const int64_t next_look = search_steps(survey->search) + slice;
        any_route_explore(survey->search, slice, random_play);
        take_stock(survey);
        goes_on = search_steps(survey->search) >= next_look && next_look < last_step;
    }
}

// Stops looking for the places that the bound has not got to.
static void give_up_beyond(Survey *survey, const Bound *bound, Access access) {
    bool any = false;
    FOR_EACH (Errand, errand, survey->errands) {
        const bool open = errand->access == ACCESS_UNKNOWN || errand->access == ACCESS_UNMODELLED;
        if (!open || bound_reaches(bound, errand->place)) continue;
        errand->access = access;
        search_give_up_on(survey->search, errand->place);
        any = true;
    }

    if (!any || !survey->shunned) return;
    FOR_EACH (const int32_t, place, bound_places(bound))
        survey->shunned_met |= stations_keys_at(survey->terrain, *place) & survey->shunned;
}

// Stops looking for the places that the coarse flood does not get to.
static void rule_out_by_flood(Survey *survey) {
    Arena scratch = {0};
    const SpawnFlood flood = spawn_bound_flood(&scratch, survey->terrain, &survey->budget.spent);
    FOR_EACH (Errand, errand, survey->errands) {
        if (!flood.holds || errand->access != ACCESS_UNKNOWN || flood.places[errand->place])
            continue;
        errand->access = ACCESS_NEVER;
        search_give_up_on(survey->search, errand->place);
    }
    arena_free(&scratch);
}

// Stops wanting what the bound rules out, and returns what kept it from ruling out anything.
static Possibilities rule_out(Survey *survey, int32_t stage, bool from_frontier) {
    const Possibilities doubts = MAY_LEAVE_MODEL | GAVE_UP;
    Arena scratch = {0};
    const Indexes targets = open_places(&scratch, survey->errands);
    SpawnQuestion question = {.terrain = survey->terrain,
                              .world = &survey->terrain->world,
                              .search = survey->search,
                              .options = budget_bound(&survey->budget, stage)};
    question.options.shunned = survey->shunned;
    Bound *bound = from_frontier ? spawn_bound_toward(&scratch, &question, &targets)
                                 : spawn_bound_whole(&scratch, &question);
    if (bound && (bound_run(bound, doubts | MAY_RIDE) & (doubts | MAY_RIDE)) == MAY_RIDE)
        give_up_beyond(survey, bound, ACCESS_UNMODELLED);
    const Possibilities found = bound ? bound_run(bound, doubts) & doubts : GAVE_UP;
    if (!found) give_up_beyond(survey, bound, ACCESS_NEVER);
    arena_free(&scratch);
    return found;
}

void reachability_survey(Arena *arena, const Judgement *judgement, Errands *errands) {
    reachability_survey_with(arena, judgement, ALL_KEYS, errands);
}

Keys reachability_survey_with(Arena *arena, const Judgement *judgement, Keys keys,
                              Errands *errands) {
    if (errands->count == 0) return 0;
    Survey *survey = survey_new(arena, judgement, keys, errands);
    const Indexes places = open_places(arena, errands);
    if (survey->shunned) search_shun(survey->search, NONE, survey->shunned);
    search_survey(survey->search, &places);

    // The flood costs about as much as this first look.
    search_on(survey, budget_steps(&survey->budget, 0) / 4, false);
    if (!search_finished(survey->search)) rule_out_by_flood(survey);

    // Once the bound has given up, a finer one would cost more still. A frontier has every key.
    Possibilities near =
                      spawn_bound_has_frontier(survey->terrain) && !survey->shunned ? 0 : GAVE_UP,
                  whole = 0;
    for (int32_t stage = 0; stage < STAGES && !search_finished(survey->search); stage++) {
        // These answers give warnings and not verdicts, so the dearest stage is cut short.
        const int32_t cut = stage + 1 == STAGES ? 4 : 1;
        search_on(survey, budget_steps(&survey->budget, stage) / cut, stage > 0);

        // No proof is wanted about places that are soon not needed.
        if (has_spare_errands(survey))
            search_on(survey, STEPS_BEFORE_TEAMS_COUNT - survey->budget.spent, true);

        if (!near && !search_finished(survey->search)) near = rule_out(survey, stage, true);
        if (!whole && !(near & MAY_LEAVE_MODEL) && !search_finished(survey->search))
            whole = rule_out(survey, stage, false);
    }

    take_stock(survey);
    FOR_EACH (Errand, errand, errands)
        if (errand->access == ACCESS_UNKNOWN && ((near | whole) & MAY_LEAVE_MODEL))
            errand->access = ACCESS_UNMODELLED;
    return survey->shunned_met;
}

void reachability_survey_without(Arena *arena, const Judgement *judgement, int32_t marker,
                                 Keys keys, Errands *errands) {
    Survey *survey = survey_new(arena, judgement, keys, errands);
    const Indexes places = open_places(arena, errands);
    search_shun(survey->search, marker, survey->shunned);
    search_survey(survey->search, &places);
    search_on(survey, budget_steps(&survey->budget, 1) / 2, true);
}
