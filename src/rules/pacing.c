// Works out a level's pacing. A position counts tiles along the route from the spawn. Rests and
// encounters are given positions, and the encounters are then judged in order: each must come far
// enough after the last rest, and after the last encounter that was accepted.
#include "rules/pacing.h"

#include <assert.h>

#include "analysis/meant/positions.h"
#include "base/number.h"

typedef struct {
    Check *check;
    Positions positions;
} Pacer;

static int compare_positions(const void *a, const void *b) {
    return compare_int(*(const int32_t *)a, *(const int32_t *)b);
}

// The checkpoints and the regular rests, ascending, each position once.
static Indexes find_rests(const Pacer *pacer) {
    Check *check = pacer->check;
    const int32_t every = check->level->settings->rest_every;
    const int32_t length = check->judgement->route.length;

    const Terrain *terrain = &check->judgement->terrain;
    Indexes all = {0};
    for (int32_t marker = terrain->surface_count; marker < terrain->places.count; marker++) {
        const int32_t position = positions_of_checkpoint(&pacer->positions, marker);
        if (position != NONE) PUSH(check->arena, &all, position);
    }
    if (every > 0)
        for (int32_t position = every; position < length; position += every)
            PUSH(check->arena, &all, position);
    SORT(&all, compare_positions);

    Indexes rests = {0};
    FOR_EACH (const int32_t, position, &all)
        if (rests.count == 0 || LAST(&rests) != *position) PUSH(check->arena, &rests, *position);
    return rests;
}

// Tiles that touch are one encounter, at the earliest of their positions.
static Encounter drawn_encounter(const Pacer *pacer, const Cells *tiles) {
    Encounter encounter = {.position = NONE, .drawn = true, .cell = ITEM(tiles, 0)};
    FOR_EACH (const Cell, cell, tiles) {
        const int32_t position = positions_near(&pacer->positions, *cell);
        if (position != NONE && (encounter.position == NONE || position < encounter.position)) {
            encounter.position = position;
            encounter.cell = *cell;
        }
    }
    return encounter;
}

static void find_encounters(const Pacer *pacer, Pacing *pacing) {
    Check *check = pacer->check;
    const CellGroups groups = grid_groups(check->arena, check->grid, TILE_ENCOUNTER, 0);
    FOR_EACH (const Cells, tiles, &groups) {
        Encounter encounter = drawn_encounter(pacer, tiles);
        encounter.order = level_cell_order(check->level, encounter.cell);
        if (encounter.position != NONE)
            PUSH(check->arena, &pacing->encounters, encounter);
        else
            PUSH(check->arena, &pacing->off_route, encounter.cell);
    }

    FOR_EACH (const ListedEncounter, listed, &check->level->encounters)
        PUSH(check->arena, &pacing->encounters,
             (Encounter){.position = listed->position,
                         .order = (int32_t)listed->range.start,
                         .range = listed->range});
}

static int compare_encounters(const void *left, const void *right) {
    const Encounter *a = left, *b = right;
    if (a->position != b->position) return compare_int(a->position, b->position);
    return compare_int(a->order, b->order);
}

static void judge_encounters(Pacing *pacing, int32_t length, int32_t min_gap) {
    const Indexes *rests = &pacing->rests;
    const int32_t goal = length - 1;
    int32_t last_accepted = 0; // at first, the spawn
    int32_t next_rest = 0;     // the index of the first that is not before the encounter

    FOR_EACH (Encounter, encounter, &pacing->encounters) {
        const int32_t position = encounter->position;
        const bool has_earlier = encounter > pacing->encounters.items;
        assert(!has_earlier || encounter[-1].position <= position);

        while (next_rest < rests->count && rests->items[next_rest] < position)
            next_rest++;
        const int32_t last_rest = next_rest > 0 ? rests->items[next_rest - 1] : 0;
        encounter->after = max_int(last_accepted, last_rest);
        encounter->after_rest = last_rest > last_accepted;

        if (has_earlier && encounter[-1].position == position)
            encounter->pace = PACE_DUPLICATE;
        else if (position < 1 || position >= goal)
            encounter->pace = PACE_OUT_OF_BOUNDS;
        else if (next_rest < rests->count && rests->items[next_rest] == position)
            encounter->pace = PACE_ON_REST;
        else if (position - encounter->after < min_gap)
            encounter->pace = PACE_TOO_SOON;
        else
            encounter->pace = PACE_ACCEPTED;

        if (encounter->pace == PACE_ACCEPTED) last_accepted = position;
    }
}

// Whether an encounter that is drawn here stands on a floor, and gets this step's position.
static bool has_room(const Pacer *pacer, const RouteCell *step) {
    const Grid *grid = pacer->check->grid;
    return step->walked && grid_holds(grid, step->cell) &&
           grid_at(grid, step->cell) == TILE_EMPTY &&
           positions_at(&pacer->positions, step->cell) == step->position;
}

// Encounters, rests and the route's cells are all in order, so each is gone through once.
static void find_better_places(const Pacer *pacer, Pacing *pacing, int32_t min_gap) {
    const Route *route = &pacer->check->judgement->route;
    const int32_t gap = max_int(min_gap, 1);
    int32_t next_rest = 0, next_accepted = 0, next_step = 0; // indexes
    int32_t last_moved = 0;                                  // a position

    FOR_EACH (Encounter, encounter, &pacing->encounters) {
        encounter->better.position = NONE;
        if (encounter->pace != PACE_TOO_SOON && encounter->pace != PACE_ON_REST) continue;

        const Encounter *all = pacing->encounters.items;
        while (next_rest < pacing->rests.count &&
               pacing->rests.items[next_rest] <= encounter->position)
            next_rest++;
        while (next_accepted < pacing->encounters.count &&
               (&all[next_accepted] < encounter || all[next_accepted].pace != PACE_ACCEPTED))
            next_accepted++;

        const bool on_rest = encounter->pace == PACE_ON_REST;
        const int32_t after = on_rest ? encounter->position : encounter->after;
        const int64_t first = (int64_t)max_int(after, last_moved) + gap;
        int32_t last = route->length - 2;
        if (next_rest < pacing->rests.count)
            last = min_int(last, pacing->rests.items[next_rest] - 1);
        if (next_accepted < pacing->encounters.count)
            last = min_int(last, all[next_accepted].position - gap);

        for (; next_step < route->cells.count; next_step++) {
            const RouteCell *step = &route->cells.items[next_step];
            if (step->position > last) break;
            if (step->position < first || !has_room(pacer, step)) continue;
            encounter->better = *step;
            last_moved = step->position;
            break;
        }
    }
}

const Pacing *pacing_of(Check *check) {
    if (check->pacing) return check->pacing;
    const Route *route = &check->judgement->route;

    const Pacer pacer = {
        .check = check, .positions = positions_of(check->arena, &check->judgement->terrain, route)};

    Pacing *pacing = NEW(check->arena, Pacing);
    pacing->rests = find_rests(&pacer);
    find_encounters(&pacer, pacing);
    SORT(&pacing->encounters, compare_encounters);
    judge_encounters(pacing, route->length, check->level->settings->min_gap);
    find_better_places(&pacer, pacing, check->level->settings->min_gap);

    check->pacing = pacing;
    return pacing;
}

const Pacing *pacing_if_needed(Check *check) {
    static const Pacing NO_ENCOUNTERS;
    const bool any = check->pacing || check->level->encounters.count > 0 ||
                     grid_has(check->grid, TILE_ENCOUNTER);
    return any ? pacing_of(check) : &NO_ENCOUNTERS;
}
