// The origins of the bound: a landing, a jump, a dash, a head bump, a long fall. Each remembers
// the positions already seen at each SP, and only new ones are flown. To keep origins few, heights
// are widened to cells. The edges of the cells lie on standing heights, and each standing height is
// a cell of its own, so that widening never lifts the player onto a ledge.
#include <math.h>

#include "analysis/budget.h"
#include "base/number.h"
#include "base/random.h"
#include "bound/abstract_step.h"

typedef struct {
    double limit;
    int32_t height; // a cell; for a bump, the row under the ceiling
    int16_t coyote, dash_left, cooldown, air_jumps;
    OriginKind kind;
} OriginKey;

typedef struct {
    Spans seen; // at this SP or more
    Spans waiting;
} Positions;

struct Origin {
    OriginKey key;
    Span y;
    Positions *by_sp;
};

static const struct {
    int32_t cells, speed_classes;
} PRECISIONS[BOUND_PRECISIONS] = {{2, 2}, {8, 6}, {64, 24}};

// Roughly what a new origin costs, so that the budget of ticks also limits memory.
enum { TICKS_PER_POSITIONS = 4 };

Bound *bound_new(Arena *arena, const Terrain *terrain, const World *world, BoundOptions options) {
    Bound *bound = NEW(arena, Bound);
    *bound = (Bound){.arena = arena, .terrain = terrain, .world = *world, .options = options};
    // A cell as tall as the hitbox would let it slip between two rows of a wall.
    bound->cells = max_int(PRECISIONS[options.precision].cells,
                           (int32_t)ceil(1.5 * world->down.tile / world->down.size));

    bound->allowance = allowance_of(world);
    bound->speed_classes = PRECISIONS[options.precision].speed_classes;
    return bound;
}

void bound_note_place(Bound *bound, int32_t place) {
    int32_t *slot = table_slot(bound->arena, &bound->place_set, (uint64_t)place);
    if (*slot != NONE) return;
    *slot = 0;
    bound->changes++;
    PUSH(bound->arena, &bound->places, place);
}

int32_t bound_filled_sp(const Bound *bound, int32_t surface) {
    return table_get(&bound->place_set, (uint64_t)surface) - 1;
}

static bool same_key(const OriginKey *a, const OriginKey *b) {
    return a->height == b->height && a->kind == b->kind && a->limit == b->limit &&
           a->coyote == b->coyote && a->dash_left == b->dash_left && a->cooldown == b->cooldown &&
           a->air_jumps == b->air_jumps;
}

static int32_t find_origin(Bound *bound, const OriginKey *key, Span y) {
    const uint64_t timers =
        pair_key(key->coyote << 16 | key->dash_left, key->cooldown << 16 | key->air_jumps);
    uint64_t hash = pair_key(key->height, (int32_t)key->kind) * 0x9e3779b97f4a7c15U +
                    timers * 0xbf58476d1ce4e5b9U + (uint64_t)real_rank(key->limit);
    for (;; hash++) {
        int32_t *slot = table_slot(bound->arena, &bound->origin_by_key, hash);
        if (*slot == NONE) {
            const int32_t amounts = bound->world.physics.dash.pool + 1;
            *slot = bound->origins.count;
            PUSH(bound->arena, &bound->origins,
                 (Origin){*key, y, NEW_ARRAY(bound->arena, Positions, amounts)});
            bound->ticks += (int64_t)TICKS_PER_POSITIONS * (amounts + 2);
        }
        if (same_key(&bound->origins.items[*slot].key, key)) return *slot;
    }
}

static void store(Bound *bound, const OriginKey *key, Span x, Span y, int32_t sp) {
    const int32_t index = find_origin(bound, key, y);
    Positions *by_sp = bound->origins.items[index].by_sp;
    const Span *known = spans_meet(&by_sp[sp].seen, x);
    if (known && known->low <= x.low && x.high <= known->high) return;
    bound->scratch.count = 0;
    spans_subtract(bound->arena, x, &by_sp[sp].seen, &bound->scratch);
    // The most SP and air jumps first, then ground, jumps, and the rest from the top down. In this
    // order positions gather at an origin before it is flown, and less is flown in slivers.
    if (by_sp[sp].waiting.count == 0) {
        const int64_t stage = min_int((int32_t)key->kind, ORIGIN_DASH);
        const int64_t order = (-(int64_t)sp * 256 - key->air_jumps) * 4 + stage;
        heap_push(bound->arena, &bound->waiting, (HeapEntry){order, real_rank(y.low), index});
    }
    FOR_EACH (const Span, span, &bound->scratch)
        spans_add(bound->arena, &by_sp[sp].waiting, *span);
    for (int32_t less = sp; less >= 0; less--)
        spans_add(bound->arena, &by_sp[less].seen, x);
    bound->ticks += sp + by_sp[sp].seen.count / 64;
}

static Span rest_on(const Bound *bound, int32_t row) {
    const bool kept = row >= -TERRAIN_MARGIN && row < bound->world.grid->height + TERRAIN_MARGIN;
    return kept ? terrain_row(bound->terrain, row)->rest : axis_rest_span(&bound->world.down, row);
}

// The number of the cell that holds `y`, and its heights.
static int32_t cell_of(const Bound *bound, double y, Span *heights) {
    const int32_t floor = axis_last(&bound->world.down, y) + 1, cells = bound->cells;
    const Span rest = rest_on(bound, floor);
    *heights = rest;
    if (y >= rest.low) return floor * (cells + 1) + cells;
    const double top = rest_on(bound, floor - 1).high, size = bound->world.down.tile / cells;
    int32_t cell = clamp_int((int32_t)((y - top) / size), 0, cells - 1);
    while (cell > 0 && y <= top + cell * size)
        cell--;
    while (cell < cells - 1 && y > top + (cell + 1) * size)
        cell++;
    *heights = (Span){next_up(top + cell * size),
                      cell < cells - 1 ? top + (cell + 1) * size : next_down(rest.low)};
    return floor * (cells + 1) + cell;
}

static double round_speed_up(const Bound *bound, double limit) {
    const double run = bound->world.physics.run_speed, dash = bound->world.physics.dash.speed;
    for (int32_t i = 0; i < bound->speed_classes; i++) {
        const double speed = run + i * (dash - run) / bound->speed_classes;
        if (speed >= limit) return speed;
    }
    return limit;
}

// A landing at running speed fills its surface. The cooldown is forgiven, which only loosens.
static void land(Bound *bound, OriginKey key, Span x, int32_t row, int32_t sp) {
    const Terrain *terrain = bound->terrain;
    const Physics *physics = &bound->world.physics;
    const Span y = terrain_row(terrain, row)->rest;
    const bool walking = key.dash_left == 0 && key.limit <= physics->run_speed;
    key = (OriginKey){key.limit,     row, (int16_t)(physics->coyote_ticks + 1),
                      key.dash_left, 0,   (int16_t)physics->air_jumps,
                      ORIGIN_GROUND};
    for (int32_t at = terrain_seek(terrain, row, x.low);
         at < terrain_row(terrain, row)->end_surface; at++) {
        const Place *surface = terrain_place(terrain, at);
        if (surface->x.low > x.high) break;
        const int32_t filled_sp =
            bound->world.floors_refill || (surface->bears & TILE_REFILL) ? physics->dash.pool : sp;
        bound_note_place(bound, at);
        if (bound->options.safe_sp && filled_sp >= bound->options.safe_sp[at])
            bound->found |= MAY_BE_SAFE;
        if (!walking || bound_filled_sp(bound, at) >= filled_sp) continue;
        *table_slot(bound->arena, &bound->place_set, (uint64_t)at) = filled_sp + 1;
        bound->changes++;
        store(bound, &key, surface->x, y, filled_sp);
    }
    store(bound, &key, x, y, sp);
}

void bound_offer(Bound *bound, OriginKind kind, const Flight *flight) {
    OriginKey key = {flight->limit,     0,   flight->coyote, flight->dash_left, flight->cooldown,
                     flight->air_jumps, kind};
    if (kind == ORIGIN_GROUND) {
        land(bound, key, flight->x, axis_last(&bound->world.down, flight->y.low) + 1, flight->sp);
    } else if (kind == ORIGIN_BUMP) {
        key.height = axis_first(&bound->world.down, flight->y.low);
        store(bound, &key, flight->x, flight->y, flight->sp);
    } else {
        if (kind == ORIGIN_JUMP) key.limit = round_speed_up(bound, key.limit);
        Span heights = {0};
        for (double y = flight->y.low; y <= flight->y.high; y = next_up(heights.high)) {
            key.height = cell_of(bound, y, &heights);
            store(bound, &key, flight->x, heights, flight->sp);
        }
    }
}

void bound_start_on(Bound *bound, int32_t surface, int32_t sp) {
    const Place *place = terrain_place(bound->terrain, surface);
    land(bound, (OriginKey){.limit = bound->world.physics.run_speed}, place->x, place->row, sp);
}

void bound_start_at(Bound *bound, Cell marker) {
    const State state = state_at(&bound->world, marker);
    if (state.wedged) return;
    const Flight flight = {
        .x = {state.x, state.x},
        .y = {state.y, state.y},
        .limit = bound->world.physics.run_speed,
        .coyote = state.coyote,
        .air_jumps = state.air_jumps_left,
        .sp = state.sp,
        .grounded = state.grounded,
    };
    PUSH(bound->arena, &bound->flights, flight);
}

static Flight flight_from(const Bound *bound, const Origin *origin, int32_t sp) {
    const OriginKey *key = &origin->key;
    Flight flight = {
        .y = origin->y,
        .limit = key->limit,
        .coyote = key->coyote,
        .dash_left = key->dash_left,
        .cooldown = key->cooldown,
        .air_jumps = key->air_jumps,
        .sp = (int16_t)sp,
        .grounded = key->kind == ORIGIN_GROUND,
    };
    if (key->kind == ORIGIN_FALL) flight.vy = bound->world.physics.max_fall;
    if (key->kind == ORIGIN_JUMP) {
        flight.vy = -bound->world.physics.jump_speed;
        flight.can_cut = flight.taking_off = true;
        flight.phase = PHASE_ACROSS;
    }
    return flight;
}

// Starts flights from the next origin, at the most SP that has positions waiting.
static void launch(Bound *bound) {
    const Origin *origin = &bound->origins.items[heap_pop(&bound->waiting).index];
    const int32_t pool = bound->world.physics.dash.pool;
    int32_t sp = pool;
    while (origin->by_sp[sp].waiting.count == 0)
        sp--;
    const Spans nothing = {0};
    bound->scratch.count = 0;
    FOR_EACH (const Span, span, &origin->by_sp[sp].waiting)
        spans_subtract(bound->arena, *span, sp < pool ? &origin->by_sp[sp + 1].seen : &nothing,
                       &bound->scratch);
    origin->by_sp[sp].waiting.count = 0;
    Flight flight = flight_from(bound, origin, sp);
    FOR_EACH (const Span, span, &bound->scratch) {
        flight.x = *span;
        PUSH(bound->arena, &bound->flights, flight);
    }
}

Possibilities bound_run(Bound *bound, Possibilities enough) {
    const int64_t first_tick = bound->ticks;
    while (!(bound->found & (enough | RAN_OUT)) &&
           bound->flights.count + bound->waiting.count > 0) {
        if (bound->ticks > bound->options.max_ticks)
            bound->found |= RAN_OUT;
        else if (bound->flights.count > 0)
            flight_run(bound, bound->flights.items[--bound->flights.count]);
        else
            launch(bound);
    }
    budget_spend(bound->terrain, bound->ticks - first_tick);
    return bound->found;
}

bool bound_rules_out_modelled_win(Bound *bound) {
    const Terrain *terrain = bound->terrain;
    const bool collect_all = bound->world.grid->collect_all;
    const Possibilities found = bound_run(bound, collect_all ? 0 : MAY_WIN);
    if (found & RAN_OUT) return false;
    for (int32_t place = terrain->surface_count; collect_all && place < terrain->places.count;
         place++)
        if ((terrain_place(terrain, place)->kind & TILE_PICKUP) && !bound_reaches(bound, place))
            return true;
    return !(found & MAY_WIN);
}

bool bound_rules_out_win(Bound *bound) {
    return !(bound->terrain->has_unmodelled &&
             (bound_run(bound, MAY_LEAVE_MODEL) & MAY_LEAVE_MODEL)) &&
           bound_rules_out_modelled_win(bound);
}

Possibilities bound_found(const Bound *bound) {
    return bound->found;
}
const Indexes *bound_places(const Bound *bound) {
    return &bound->places;
}
bool bound_reaches(const Bound *bound, int32_t place) {
    return table_get(&bound->place_set, (uint64_t)place) != NONE;
}
Cell bound_unmodelled_cell(const Bound *bound) {
    return bound->unmodelled;
}
int64_t bound_ticks(const Bound *bound) {
    return bound->ticks;
}
