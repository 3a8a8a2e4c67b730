// Nearly every pickup is harmless, so the cheap ways to clear one come first. They may be generous,
// since to clear a pickup only keeps quiet about it.
//
// The proof takes two bounds. The first, from the spawn, gathers every state in which the pickup
// may be touched. The second goes on from those, and must neither win nor land anywhere but in dead
// ends. It follows the player through those too, so the proof does not rest on the traps' own.
#include "analysis/traps/fatal_pickups.h"

#include "analysis/reachability.h"
#include "analysis/spawn_bound.h"
#include "analysis/traps/ways_out.h"
#include "engine/replay.h"

// The finest bound is too dear for a note.
enum { PRECISIONS = 2 };
enum { LONGEST_DROP_SECONDS = 3 };

typedef struct {
    Arena scratch;
    const Judgement *judgement;
    const Terrain *terrain;
    const Traps *traps;
    Budget budget;
    int16_t *safe_sp; // by surface
    bool *suspected;  // by place: the pickups that are neither cleared nor settled
    Errands errands;  // for those that were not cleared
    FatalPickups found;
} Inquest;

static bool is_safe(const Inquest *inquest, int32_t surface) {
    return surface != NONE && inquest->traps->dead_ends[surface] == NONE;
}

// Whether a player who holds these buttons comes down safely. A dash is pressed whenever it can be.
static bool drops_to_safety(const Inquest *inquest, State state, Buttons buttons) {
    const World *world = &inquest->terrain->world;
    const int32_t ticks = (int32_t)(LONGEST_DROP_SECONDS * world->physics.tick_rate);
    for (int32_t tick = 0; tick < ticks && state.status == STATUS_ALIVE; tick++) {
        step_advance(world, &state, buttons & ~(state.held & BUTTON_DASH));
        if (state.status == STATUS_ALIVE && state.motion.grounded)
            return is_safe(inquest, terrain_surface_under(inquest->terrain, &state));
    }
    return state.status == STATUS_GOAL;
}

// Tries a plain drop, and then the top of a running jump that grazes the pickup, each way: without
// a dash, and with all that the pool holds.
static bool hangs_over_safety(const Inquest *inquest, const Place *pickup) {
    const World *world = &inquest->terrain->world;
    const Cell cell = terrain_marker_cell(pickup);
    const State at_rest = step_appear_with(world, cell, inquest->terrain->locks);
    if (!at_rest.wedged && drops_to_safety(inquest, at_rest, 0)) return true;

    for (int32_t direction = -1; direction <= 1; direction += 2) {
        State state = {.x = direction < 0 ? pickup->x.low : pickup->x.high,
                       .y = terrain_row(inquest->terrain, cell.row)->overlap.low,
                       .motion = controller_at_rest(world),
                       .facing = (int16_t)direction};
        state.motion.vx = direction * world->air.top_speed;
        if (world_tiles(world, world_box(world, state.x, state.y)) & (TILE_SOLID | TILE_DOOR))
            continue;

        const Buttons onward = buttons_toward(direction);
        if (drops_to_safety(inquest, state, onward)) return true;
        if (state.motion.sp > 0 && drops_to_safety(inquest, state, onward | BUTTON_DASH))
            return true;
    }
    return false;
}

static void clear_those_touched(Inquest *inquest, const State *state) {
    const Box box = world_box(&inquest->terrain->world, state->x, state->y);
    FOR_EACH_CELL (cell, box) {
        const int32_t marker = terrain_marker_at(inquest->terrain, cell);
        if (marker != NONE) inquest->suspected[marker] = false;
    }
}

static void clear_the_route(Inquest *inquest) {
    Replay replay = replay_start(&inquest->scratch, &inquest->terrain->world,
                                 &inquest->judgement->route.script);
    while (replay_tick(&replay))
        if (replay.state.touching & TILE_PICKUP) clear_those_touched(inquest, &replay.state);
}

// Gives an errand to each pickup from which a short search finds no way out either.
static void clear_by_search(Inquest *inquest, const Indexes *pickups) {
    const Terrain *terrain = inquest->terrain;
    Arena *scratch = &inquest->scratch;
    inquest->safe_sp = NEW_ARRAY(scratch, int16_t, terrain->surface_count);
    for (int32_t surface = 0; surface < terrain->surface_count; surface++)
        inquest->safe_sp[surface] = is_safe(inquest, surface) ? 0 : INT16_MAX;

    WaysOut *ways = ways_out_new(scratch, scratch, inquest->judgement, &inquest->budget);
    Keys *keys = NEW_ARRAY(scratch, Keys, terrain->places.count);
    Table traps_met = {0};
    FOR_EACH (const int32_t, pickup, pickups) {
        if (!inquest->suspected[*pickup]) continue;
        const int32_t floor = terrain_place(terrain, *pickup)->surface;
        const Predicament predicament = {.place = *pickup,
                                         .sp = terrain->world.physics.dash.pool,
                                         .keys = keys,
                                         .safe_sp = inquest->safe_sp};

        // The trap hunt has searched from a floor already.
        const bool asked = floor != NONE ? table_add(scratch, &traps_met,
                                                     (uint64_t)inquest->traps->dead_ends[floor])
                                         : ways_out_glance(ways, &predicament).way != WAY_FOUND;
        if (asked) PUSH(scratch, &inquest->errands, (Errand){.place = *pickup, .team = NONE});
        inquest->suspected[*pickup] = asked;
    }
}

static void settle(Inquest *inquest, const Errand *errand, Fate fate) {
    Arena *arena = inquest->judgement->arena;
    FatalPickup pickup = {.place = errand->place, .fate = fate};
    if (fate != FATE_UNKNOWN)
        play_tree_script(arena, errand->tree, play_tree_witness(errand->tree, errand->place),
                         &pickup.inputs);
    PUSH(arena, &inquest->found, pickup);
    inquest->suspected[errand->place] = false;
}

static Fate fate_within(const Terrain *terrain, const Bound *bound) {
    // Among doubtful or moving cells, the player may stand where there is no surface.
    if (terrain->doubts) return FATE_TRAP;
    FOR_EACH (const int32_t, place, bound_places(bound))
        if (terrain_is_station(terrain, *place)) return FATE_TRAP;
    return FATE_DEATH;
}

static void follow_touches(Inquest *inquest, const Errand *errand, const Touches *touches,
                           int32_t precision) {
    const Terrain *terrain = inquest->terrain;
    Arena scratch = {0};
    BoundOptions options = budget_bound(&inquest->budget, precision);
    options.safe_sp = inquest->safe_sp;
    Bound *bound = bound_new(&scratch, terrain, &terrain->world, options);

    int32_t starts = 0;
    FOR_EACH (const Touch, touch, touches) {
        if (touch->marker != errand->place) continue;
        bound_start_after(bound, touch);
        starts++;
    }
    assert(starts > 0); // since a real play has touched it

    const Possibilities ways_out = MAY_WIN | MAY_BE_SAFE | MAY_LEAVE_MODEL | MAY_RIDE;
    const Possibilities found = starts > 0 ? bound_run(bound, ways_out) : GAVE_UP;
    if (!(found & ways_out))
        settle(inquest, errand, found & GAVE_UP ? FATE_UNKNOWN : fate_within(terrain, bound));
    arena_free(&scratch);
}

static void prove(Inquest *inquest, int32_t precision) {
    const Terrain *terrain = inquest->terrain;
    Indexes targets = {0};
    FOR_EACH (const Errand, errand, &inquest->errands)
        if (inquest->suspected[errand->place]) PUSH(&inquest->scratch, &targets, errand->place);
    if (targets.count == 0) return;

    Arena scratch = {0};
    SpawnQuestion question = {.terrain = terrain,
                              .world = &terrain->world,
                              .search = inquest->judgement->search,
                              .options = budget_bound(&inquest->budget, precision)};
    question.options.watched = inquest->suspected;
    Bound *bound = spawn_bound_has_frontier(terrain)
                       ? spawn_bound_toward(&scratch, &question, &targets)
                       : NULL;
    if (!bound) bound = spawn_bound_whole(&scratch, &question);
    const Possibilities found = bound_run(bound, MAY_LEAVE_MODEL);

    FOR_EACH (const Errand, errand, &inquest->errands) {
        if (!inquest->suspected[errand->place]) continue;
        if (found & MAY_LEAVE_MODEL)
            inquest->suspected[errand->place] = false;
        else if ((found & GAVE_UP) || budget_is_spent(&inquest->budget))
            settle(inquest, errand, FATE_UNKNOWN);
        else
            follow_touches(inquest, errand, bound_touches(bound), precision);
    }
    arena_free(&scratch);
}

static bool suspects_any(const Inquest *inquest, const Indexes *pickups) {
    FOR_EACH (const int32_t, pickup, pickups)
        if (inquest->suspected[*pickup]) return true;
    return false;
}

FatalPickups fatal_pickups_find(const Judgement *judgement, const Traps *traps,
                                const Indexes *pickups) {
    assert(!traps->unsupported);
    const Terrain *terrain = &judgement->terrain;
    Inquest inquest = {
        .judgement = judgement, .terrain = terrain, .traps = traps, .budget = budget_for(terrain)};
    inquest.suspected = NEW_ARRAY(&inquest.scratch, bool, terrain->places.count);

    FOR_EACH (const int32_t, index, pickups) {
        const Place *pickup = terrain_place(terrain, *index);
        inquest.suspected[*index] =
            !is_safe(&inquest, pickup->surface) && !hangs_over_safety(&inquest, pickup);
    }
    if (suspects_any(&inquest, pickups)) clear_the_route(&inquest);
    if (suspects_any(&inquest, pickups)) clear_by_search(&inquest, pickups);

    reachability_survey(&inquest.scratch, judgement, &inquest.errands);
    FOR_EACH (const Errand, errand, &inquest.errands) {
        if (errand->access == ACCESS_UNKNOWN) settle(&inquest, errand, FATE_UNKNOWN);
        inquest.suspected[errand->place] = errand->access == ACCESS_REACHED;
    }
    for (int32_t precision = 0; precision < PRECISIONS; precision++)
        prove(&inquest, precision);

    arena_free(&inquest.scratch);
    return inquest.found;
}
