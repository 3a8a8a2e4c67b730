// Most surfaces are cleared at once: the route shows a way on from them, or their bound lands on a
// surface already cleared. What is left is closed by the bound, and a survey then looks for a play
// that gets there. Surfaces whose bounds run into each other are one trap.
//
// A player who can neither win nor die can always walk off an edge, and so ends in a basin: a
// surface walled at both ends, where every dash can be wasted. So only basins are asked about
// soft locks, and a play that gets to one with any SP is proof enough.
#include "oracle/traps.h"

#include "base/number.h"
#include "oracle/budget.h"
#include "oracle/survey.h"

enum { NOT_SAFE = INT16_MAX, LAST_PRECISION = 1 };

typedef struct {
    int32_t surface;
    bool locked;     // else a dead end
    Indexes closure; // the surfaces that its bound lands on
} Suspect;

typedef struct {
    const Judgement *judgement;
    const Terrain *terrain;
    Arena *arena;
    int16_t *escapes; // by surface: the SP from which the goal is not ruled out
    int16_t *ends;    // the same, for the goal or death
    VEC(Suspect) suspects;
    int64_t ticks_left;
} Inquiry;

static void clear(Inquiry *inquiry, int32_t surface, int32_t sp) {
    inquiry->escapes[surface] = (int16_t)min_int(inquiry->escapes[surface], sp);
    inquiry->ends[surface] = (int16_t)min_int(inquiry->ends[surface], sp);
}

static bool is_basin(const Terrain *terrain, int32_t surface) {
    return terrain_end(terrain, surface, -1) == END_WALL &&
           terrain_end(terrain, surface, 1) == END_WALL;
}

static void clear_the_obvious(Inquiry *inquiry) {
    const Terrain *terrain = inquiry->terrain;
    const Route *route = &inquiry->judgement->route;
    for (int32_t surface = 0; surface < terrain->surface_count; surface++) {
        inquiry->escapes[surface] = inquiry->ends[surface] = NOT_SAFE;
        if (terrain_place(terrain, surface)->bears & terrain_prize(terrain))
            clear(inquiry, surface, 0);
        if (terrain_end(terrain, surface, -1) == END_DEATH ||
            terrain_end(terrain, surface, 1) == END_DEATH)
            inquiry->ends[surface] = 0;
    }
    for (int32_t i = route->hops.count, needed = 0; i >= 0; i--) {
        const int32_t place = route_place(route, i);
        if (i < route->hops.count)
            needed =
                min_int(needed + route->hops.items[i].dashes, terrain->world.physics.dash.pool);
        if (terrain_place(terrain, place)->bears & TILE_REFILL) needed = 0;
        if (terrain_is_surface(terrain, place)) clear(inquiry, place, needed);
    }
}

// Whether the bound closes round a surface. If so it becomes a suspect.
static bool closes(Inquiry *inquiry, int32_t surface, bool locked, int32_t precision) {
    const Terrain *terrain = inquiry->terrain;
    const Possibilities ways_out =
        MAY_WIN | MAY_BE_SAFE | MAY_LEAVE_MODEL | RAN_OUT | (locked ? MAY_DIE : 0);
    BoundOptions options = {precision, inquiry->ticks_left,
                            locked ? inquiry->ends : inquiry->escapes, NULL, NULL};
    Arena scratch = {0};
    Bound *bound = bound_new(&scratch, terrain, &terrain->world, options);
    bound_start_on(bound, surface, locked ? 0 : terrain->world.physics.dash.pool);
    const bool closed = !(bound_run(bound, ways_out) & ways_out);
    Suspect suspect = {surface, locked, {0}};
    FOR_EACH (const int32_t, place, bound_places(bound))
        if (closed && terrain_is_surface(terrain, *place))
            PUSH(inquiry->arena, &suspect.closure, *place);
    if (closed) PUSH(inquiry->arena, &inquiry->suspects, suspect);
    inquiry->ticks_left -= bound_ticks(bound);
    arena_free(&scratch);
    return closed;
}

static bool closes_at_all(Inquiry *inquiry, int32_t surface, bool locked) {
    for (int32_t precision = 0; precision <= LAST_PRECISION && inquiry->ticks_left > 0; precision++)
        if (closes(inquiry, surface, locked, precision)) return true;
    return false;
}

// The cells joined to the spawn by open ones. Nothing else can be got to, so nothing else is asked.
static bool *open_to_spawn(Arena *arena, const World *world) {
    const Grid *grid = world->grid;
    const int32_t width = grid->width + 2;
    bool *open = NEW_ARRAY(arena, bool, width *(grid->height + 2));
    Cells waiting = {0};
    PUSH(arena, &waiting, grid->spawn);
    while (waiting.count > 0) {
        const Cell from = waiting.items[--waiting.count];
        for (int32_t side = 0; side < SIDE_COUNT; side++) {
            const Cell cell = cell_beside(from, side);
            if (cell.column < -1 || cell.column > grid->width || cell.row < -1 ||
                cell.row > grid->height)
                continue;
            bool *seen = &open[(cell.row + 1) * width + cell.column + 1];
            if (*seen || (world_at(world, cell) & TILE_SOLID)) continue;
            *seen = true;
            PUSH(arena, &waiting, cell);
        }
    }
    return open;
}

static void find_suspects(Inquiry *inquiry) {
    const Terrain *terrain = inquiry->terrain;
    const int32_t pool = terrain->world.physics.dash.pool;
    const bool *open = NULL;
    for (int32_t surface = 0; surface < terrain->surface_count; surface++) {
        const Place *place = terrain_place(terrain, surface);
        const bool may_lock = inquiry->ends[surface] > 0 && is_basin(terrain, surface);
        if (inquiry->escapes[surface] <= pool && !may_lock) continue;
        if (!inquiry->judgement->search->visits[surface].seen) {
            if (!open) open = open_to_spawn(inquiry->arena, &terrain->world);
            if (!open[place->row * (terrain->world.grid->width + 2) + place->first + 1]) continue;
        }
        if (inquiry->escapes[surface] > pool && !closes_at_all(inquiry, surface, false))
            clear(inquiry, surface, pool);
        if (may_lock && inquiry->ends[surface] > 0 && !closes_at_all(inquiry, surface, true))
            inquiry->ends[surface] = 0;
    }
}

static int32_t root_of(int32_t *parents, int32_t surface) {
    while (parents[surface] != surface)
        surface = parents[surface] = parents[parents[surface]];
    return surface;
}

// Surfaces are numbered in reading order, so the first of the lowest row has the lowest number.
static void take_if_lower(const Terrain *terrain, int32_t *lowest, int32_t surface) {
    if (*lowest == NONE ||
        terrain_place(terrain, surface)->row > terrain_place(terrain, *lowest)->row)
        *lowest = surface;
}

static void add_to_trap(const Inquiry *inquiry, const Suspect *suspect, Trap *trap) {
    const Terrain *terrain = inquiry->terrain;
    if (trap->surfaces.count == 0 || LAST(&trap->surfaces) != suspect->surface)
        PUSH(inquiry->arena, &trap->surfaces, suspect->surface);
    take_if_lower(terrain, suspect->locked ? &trap->soft_lock : &trap->dead_end, suspect->surface);
    FOR_EACH (const int32_t, marker, &terrain_place(terrain, suspect->surface)->markers) {
        const Place *place = terrain_place(terrain, *marker);
        const bool respawns_here = (place->kind & TILE_CHECKPOINT) &&
                                   place->row == terrain_place(terrain, suspect->surface)->row;
        if (respawns_here && trap->checkpoint == NONE) trap->checkpoint = *marker;
    }
}

static Traps group_suspects(const Inquiry *inquiry) {
    Arena *arena = inquiry->arena;
    Indexes surfaces = {0};
    FOR_EACH (const Suspect, suspect, &inquiry->suspects)
        PUSH(arena, &surfaces, suspect->surface);
    const Access *access = survey(inquiry->judgement, &surfaces);
    int32_t *parents = NEW_ARRAY(arena, int32_t, inquiry->terrain->surface_count);
    for (int32_t surface = 0; surface < inquiry->terrain->surface_count; surface++)
        parents[surface] = surface;
    for (int32_t i = 0; i < surfaces.count; i++)
        FOR_EACH (const int32_t, inside, &inquiry->suspects.items[i].closure)
            if (access[i] == ACCESS_REACHED)
                parents[root_of(parents, *inside)] = root_of(parents, surfaces.items[i]);
    Traps traps = {0};
    Table by_root = {0};
    for (int32_t i = 0; i < surfaces.count; i++) {
        if (access[i] != ACCESS_REACHED) continue;
        int32_t *index = table_slot(arena, &by_root, (uint64_t)root_of(parents, surfaces.items[i]));
        if (*index == NONE) {
            *index = traps.count;
            PUSH(arena, &traps, (Trap){{0}, NONE, NONE, NONE});
        }
        add_to_trap(inquiry, &inquiry->suspects.items[i], &traps.items[*index]);
    }
    return traps;
}

Traps find_traps(const Judgement *judgement) {
    const Terrain *terrain = &judgement->terrain;
    Arena *arena = judgement->arena;
    if (judgement->unprovable) return (Traps){0};
    Inquiry inquiry = {
        .judgement = judgement,
        .terrain = terrain,
        .arena = arena,
        .escapes = NEW_ARRAY(arena, int16_t, terrain->surface_count),
        .ends = NEW_ARRAY(arena, int16_t, terrain->surface_count),
        .ticks_left = budget_bound(terrain, 0).max_ticks,
    };
    clear_the_obvious(&inquiry);
    find_suspects(&inquiry);
    return inquiry.suspects.count > 0 ? group_suspects(&inquiry) : (Traps){0};
}
