// Most surfaces are cleared at once: the route shows a way on from them, or their bound lands on a
// surface already cleared. What is left is closed by the bound, and a survey then looks for a play
// that gets there. Surfaces whose bounds run into each other are one trap.
//
// A player who can neither win nor die can always walk off an edge, and so ends in a basin: a
// surface walled at both ends, where every dash can be wasted. So only basins are asked about
// soft locks, and a play that gets to one with any SP is proof enough.
#include "analysis/traps.h"

#include "analysis/budget.h"
#include "analysis/reachability.h"
#include "analysis/surface_order.h"
#include "base/number.h"
#include "search/any_route.h"

// The moves for which the argument about basins holds.
enum { TRAP_MOVES = MOVE_RUN_AND_JUMP | MOVE_AIR_JUMP | MOVE_DASH | MOVE_ONE_WAY };

enum {
    NOT_SAFE = INT16_MAX,
    LAST_PRECISION = 1,
    MOST_ASKED_SINGLY = 8,
    STEPS_A_ROUND = 100,
    IDLE_ROUNDS = 40
};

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
    bool *dead;       // by surface: the goal is ruled out, even with full SP

    VEC(Suspect) suspects;
    Budget budget;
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

static void add_suspect(Inquiry *inquiry, int32_t surface, bool locked, Indexes closure) {
    PUSH(inquiry->arena, &inquiry->suspects, (Suspect){surface, locked, closure});
    inquiry->dead[surface] |= !locked;
}

// What a dead end leads to is nearly always a dead end too, and one bound can show that for all.
static void add_closure(Inquiry *inquiry, Bound *bound, const Indexes *closure,
                        Possibilities ways_out) {
    FOR_EACH (const int32_t, surface, closure)
        bound_start_on(bound, *surface, inquiry->terrain->world.physics.dash.pool);
    const int32_t known = bound_places(bound)->count;
    if ((bound_run(bound, ways_out) & ways_out) || bound_places(bound)->count > known) return;
    FOR_EACH (const int32_t, surface, closure)
        if (!inquiry->dead[*surface]) add_suspect(inquiry, *surface, false, *closure);
}

// The ways out that the bound leaves to a surface and to all that was hopped to from it. With none,
// the surface becomes a suspect.
static Possibilities try_closing(Inquiry *inquiry, const Search *search, int32_t surface,
                                 bool locked, int32_t precision) {
    const Terrain *terrain = inquiry->terrain;
    const Possibilities ways_out =
        MAY_WIN | MAY_BE_SAFE | MAY_LEAVE_MODEL | GAVE_UP | (locked ? MAY_DIE : 0);
    // One huge region must not use up the budget of all the small ones.
    const BoundOptions options = {.precision = precision,
                                  .max_ticks = inquiry->ticks_left / 2,
                                  .meter = &inquiry->budget.spent,
                                  .safe_sp = locked ? inquiry->ends : inquiry->escapes,
                                  .minds_death = locked};
    Arena scratch = {0};
    Bound *bound = bound_new(&scratch, terrain, &terrain->world, options);
    bound_start_on(bound, surface, locked ? 0 : terrain->world.physics.dash.pool);
    search_seed_surfaces(search, bound);
    const Possibilities left = bound_run(bound, ways_out) & ways_out;
    const bool closed = !left;
    Indexes closure = {0};
    FOR_EACH (const int32_t, place, bound_places(bound))
        if (closed && terrain_is_surface(terrain, *place)) PUSH(inquiry->arena, &closure, *place);
    if (closed) add_suspect(inquiry, surface, locked, closure);
    if (closure.count > MOST_ASKED_SINGLY && !locked)
        add_closure(inquiry, bound, &closure, ways_out);
    inquiry->ticks_left -= bound_ticks(bound);
    arena_free(&scratch);
    return left;
}

// A few real hops usually get to a cleared surface, for much less than a bound would cost.
static bool hops_to_safety(Inquiry *inquiry, Search *search, int32_t surface, bool locked) {
    const Terrain *terrain = inquiry->terrain;
    const int16_t *safe_sp = locked ? inquiry->ends : inquiry->escapes;

    search_restart_on(search, surface, locked ? 0 : terrain->world.physics.dash.pool, QUEST_GOAL);
    bool safe = false;
    const int64_t rounds = budget_steps(&inquiry->budget, 0) / 2 / STEPS_A_ROUND;
    for (int32_t round = 0, seen = 0, idle = 0; round < rounds && idle < IDLE_ROUNDS && !safe;
         round++) {
        any_route_explore(search, STEPS_A_ROUND, false);
        const Indexes *improved = play_tree_improvements(search_tree(search));
        idle = seen < improved->count ? 0 : idle + 1;

        safe = search_finished(search) || (locked && search_has_died(search));
        for (; seen < improved->count; seen++) {
            const int32_t place = improved->items[seen];
            safe |= terrain_is_surface(terrain, place) &&
                    play_tree_sp(search_tree(search), place) >= safe_sp[place];
        }
    }
    inquiry->ticks_left -= search_steps(search) / 2;
    return safe;
}

static bool closes(Inquiry *inquiry, int32_t surface, bool locked) {
    const Terrain *terrain = inquiry->terrain;
    if (inquiry->ticks_left <= 0) return false;
    Arena scratch = {0};
    Search *search = search_new(&scratch, terrain, &terrain->world, inquiry->judgement->envelope,
                                &inquiry->budget.spent);
    const bool safe = hops_to_safety(inquiry, search, surface, locked);
    Possibilities left = MAY_BE_SAFE;
    for (int32_t precision = 0; !safe && left && !(left & GAVE_UP) && precision <= LAST_PRECISION;
         precision++)
        left = try_closing(inquiry, search, surface, locked, precision);
    arena_free(&scratch);
    return !left;
}

static bool is_in_doubt(const Inquiry *inquiry, int32_t surface, bool locked) {
    if (locked) return inquiry->ends[surface] > 0 && is_basin(inquiry->terrain, surface);
    return inquiry->escapes[surface] > inquiry->terrain->world.physics.dash.pool &&
           !inquiry->dead[surface];
}

// Nearest to the route first, so that each bound soon lands on a surface that is cleared.
static void find_suspects(Inquiry *inquiry) {
    const Terrain *terrain = inquiry->terrain;
    bool any = false;
    for (int32_t surface = 0; surface < terrain->surface_count && !any; surface++)
        any = is_in_doubt(inquiry, surface, false) || is_in_doubt(inquiry, surface, true);
    const Indexes order =
        any ? surface_order_outward(inquiry->arena, terrain, &inquiry->judgement->route)
            : (Indexes){0};
    FOR_EACH (const int32_t, surface, &order) {
        if (is_in_doubt(inquiry, *surface, true) && !closes(inquiry, *surface, true))
            inquiry->ends[*surface] = 0;
        if (is_in_doubt(inquiry, *surface, false) && !closes(inquiry, *surface, false))
            clear(inquiry, *surface, terrain->world.physics.dash.pool);
    }
}

static int by_surface(const void *left, const void *right) {
    const Suspect *a = left, *b = right;
    return a->surface != b->surface ? compare_int(a->surface, b->surface)
                                    : compare_int(a->locked, b->locked);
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

static Traps group_suspects(Inquiry *inquiry) {
    Arena *arena = inquiry->arena;
    Indexes surfaces = {0};
    FOR_EACH (const Suspect, suspect, &inquiry->suspects)
        PUSH(arena, &surfaces, suspect->surface);
    const Access *access = reachability_of(inquiry->judgement, &inquiry->budget, &surfaces, false);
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
            PUSH(arena, &traps, (Trap){{0}, NONE, NONE, NONE, false});
        }
        add_to_trap(inquiry, &inquiry->suspects.items[i], &ITEM(&traps, *index));
    }
    return traps;
}

static bool is_hopeless(Inquiry *inquiry, int32_t surface) {
    const Terrain *terrain = inquiry->terrain;
    const int32_t pool = terrain->world.physics.dash.pool;
    if (pool == 0 || (terrain_place(terrain, surface)->bears & TILE_REFILL)) return true;
    if (!inquiry->dead[surface] || inquiry->ticks_left <= 0) return false;
    const Possibilities ways_out = MAY_WIN | MAY_DIE | MAY_LEAVE_MODEL | GAVE_UP;
    Arena scratch = {0};
    Bound *bound = bound_new(&scratch, terrain, &terrain->world,
                             (BoundOptions){.max_ticks = inquiry->ticks_left / 2,
                                            .meter = &inquiry->budget.spent,
                                            .minds_death = true});
    bound_start_on(bound, surface, pool);
    const bool closed = !(bound_run(bound, ways_out) & ways_out);
    inquiry->ticks_left -= bound_ticks(bound);
    arena_free(&scratch);
    return closed;
}

Traps traps_find(const Judgement *judgement) {
    const Terrain *terrain = &judgement->terrain;
    Arena *arena = judgement->arena;
    if (judgement->unprovable || !moves_within(terrain_moves(terrain, &terrain->world), TRAP_MOVES))
        return (Traps){0};

    Inquiry inquiry = {
        .judgement = judgement,
        .terrain = terrain,
        .arena = arena,
        .escapes = NEW_ARRAY(arena, int16_t, terrain->surface_count),
        .ends = NEW_ARRAY(arena, int16_t, terrain->surface_count),
        .dead = NEW_ARRAY(arena, bool, terrain->surface_count),
        .budget = budget_for(terrain),
    };
    inquiry.ticks_left = budget_bound(&inquiry.budget, 0).max_ticks;

    clear_the_obvious(&inquiry);
    find_suspects(&inquiry);
    SORT(&inquiry.suspects, by_surface);
    const Traps traps = inquiry.suspects.count > 0 ? group_suspects(&inquiry) : (Traps){0};
    FOR_EACH (Trap, trap, &traps)
        trap->hopeless = trap->soft_lock != NONE && is_hopeless(&inquiry, trap->soft_lock);
    return traps;
}
