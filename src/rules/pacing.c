#include "rules/pacing.h"

#include "base/number.h"

enum { FARTHEST = 3, NEARBY_CELLS = 2 * FARTHEST * (FARTHEST + 1) + 1 };

typedef struct {
    Check *check;
    Table positions; // by cell: the earliest at which the route is there
} Pacer;

// The position of the nearest cell of the route through open cells, or NONE if that is too far.
static int32_t position_near(const Pacer *pacer, Cell start) {
    Cell cells[NEARBY_CELLS] = {start};
    for (int32_t steps = 0, first = 0, end = 1; steps <= FARTHEST; steps++) {
        int32_t best = INT32_MAX;
        const int32_t ring_end = end;
        for (; first < ring_end; first++) {
            const int32_t position =
                table_get(&pacer->positions, pair_key(cells[first].column, cells[first].row));
            if (position != NONE) best = min_int(best, position);
            for (int32_t side = 0; side < SIDE_COUNT && steps < FARTHEST; side++) {
                const Cell next = cell_beside(cells[first], side);
                bool fresh =
                    !(world_at(&pacer->check->judgement->terrain.world, next) & TILE_SOLID) &&
                    next.row < pacer->check->grid->height;
                for (int32_t i = 0; fresh && i < end; i++)
                    fresh = !cell_equals(cells[i], next);
                if (fresh) cells[end++] = next;
            }
        }
        if (best < INT32_MAX) return best;
    }
    return NONE;
}

static int compare_positions(const void *a, const void *b) {
    return compare_int(*(const int32_t *)a, *(const int32_t *)b);
}

// The route passes a checkpoint that it goes through, or that is near it on one of its surfaces.
static Indexes find_rests(const Pacer *pacer) {
    Check *check = pacer->check;
    const Terrain *terrain = &check->judgement->terrain;
    const Route *route = &check->judgement->route;
    const int32_t every = check->level->settings->rest_every;
    bool *on_route = NEW_ARRAY(check->arena, bool, terrain->places.count);
    for (int32_t i = 0; i <= route->hops.count; i++)
        on_route[route_place(route, i)] = true;
    Indexes all = {0}, rests = {0};
    for (int32_t index = terrain->surface_count; index < terrain->places.count; index++) {
        const Place *marker = terrain_place(terrain, index);
        const Cell cell = terrain_marker_cell(marker);
        if (!(marker->kind & TILE_CHECKPOINT)) continue;
        const int32_t position =
            on_route[terrain_home(terrain, index)]
                ? position_near(pacer, cell)
                : table_get(&pacer->positions, pair_key(cell.column, cell.row));
        if (position != NONE) PUSH(check->arena, &all, position);
    }
    for (int32_t position = every; every > 0 && position < route->length; position += every)
        PUSH(check->arena, &all, position);
    SORT(&all, compare_positions);
    FOR_EACH (const int32_t, position, &all)
        if (rests.count == 0 || LAST(&rests) != *position) PUSH(check->arena, &rests, *position);
    return rests;
}

// Tiles that touch are one encounter, at the earliest of their positions.
static Encounter gather(const Pacer *pacer, Cell first, bool *taken, Cells *group) {
    const Grid *grid = pacer->check->grid;
    Encounter encounter = {.position = NONE, .drawn = true};
    group->count = 0;
    PUSH(pacer->check->arena, group, first);
    taken[grid_index(grid, first)] = true;
    for (int32_t i = 0; i < group->count; i++) {
        const Cell cell = group->items[i];
        const int32_t position = position_near(pacer, cell);
        if (position != NONE && (encounter.position == NONE || position < encounter.position)) {
            encounter.position = position;
            encounter.cell = cell;
        }
        for (int32_t side = 0; side < SIDE_COUNT; side++) {
            const Cell next = cell_beside(cell, side);
            if (!(grid_at(grid, next) & TILE_ENCOUNTER) || taken[grid_index(grid, next)]) continue;
            taken[grid_index(grid, next)] = true;
            PUSH(pacer->check->arena, group, next);
        }
    }
    return encounter;
}

static void find_encounters(const Pacer *pacer, Pacing *pacing) {
    Check *check = pacer->check;
    const Cells tiles = grid_find(check->arena, check->grid, TILE_ENCOUNTER);
    bool *taken = NEW_ARRAY(check->arena, bool,
                            tiles.count > 0 ? check->grid->width * check->grid->height : 0);
    Cells group = {0};
    FOR_EACH (const Cell, cell, &tiles) {
        if (taken[grid_index(check->grid, *cell)]) continue;
        Encounter encounter = gather(pacer, *cell, taken, &group);
        encounter.order = level_cell_order(check->level, encounter.cell);
        if (encounter.position != NONE) PUSH(check->arena, &pacing->encounters, encounter);
    }
    FOR_EACH (const ListedEncounter, listed, &check->level->encounters)
        PUSH(check->arena, &pacing->encounters,
             (Encounter){.position = listed->position,
                         .order = (int32_t)listed->range.start,
                         .range = listed->range});
}

static int compare_encounters(const void *left, const void *right) {
    const Encounter *a = left, *b = right;
    return a->position != b->position ? compare_int(a->position, b->position)
                                      : compare_int(a->order, b->order);
}

static void pace(Pacing *pacing, int32_t length, int32_t min_gap) {
    int32_t anchor = 0, next_rest = 0;
    FOR_EACH (Encounter, encounter, &pacing->encounters) {
        const int32_t position = encounter->position;
        while (next_rest < pacing->rests.count && pacing->rests.items[next_rest] < position)
            next_rest++;
        const int32_t rest = next_rest > 0 ? pacing->rests.items[next_rest - 1] : 0;
        encounter->after = max_int(anchor, rest);
        encounter->after_rest = rest > anchor;
        if (encounter > pacing->encounters.items && encounter[-1].position == position)
            encounter->pace = PACE_DUPLICATE;
        else if (position < 1 || position > length - 2)
            encounter->pace = PACE_OUT_OF_BOUNDS;
        else if (next_rest < pacing->rests.count && pacing->rests.items[next_rest] == position)
            encounter->pace = PACE_ON_REST;
        else if (position - encounter->after < min_gap)
            encounter->pace = PACE_TOO_SOON;
        else
            anchor = position;
    }
}

const Pacing *pacing_of(Check *check) {
    if (check->pacing) return check->pacing;
    const Route *route = &check->judgement->route;
    Pacing *pacing = check->pacing = NEW(check->arena, Pacing);
    Pacer pacer = {check, {0}};
    FOR_EACH (const RouteCell, step, &route->cells) {
        int32_t *position =
            table_slot(check->arena, &pacer.positions, pair_key(step->cell.column, step->cell.row));
        if (*position == NONE) *position = step->position;
    }
    pacing->rests = find_rests(&pacer);
    find_encounters(&pacer, pacing);
    SORT(&pacing->encounters, compare_encounters);
    pace(pacing, route->length, check->level->settings->min_gap);
    return pacing;
}
