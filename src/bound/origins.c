// An origin is a Motion at a height. To keep origins few, heights are widened to cells, and a
// jump's speed limit is rounded up. The edges of the cells lie on standing heights, and each
// standing height is a cell of its own, so that widening never lifts the player onto a ledge.
//
// Nothing here knows what a jump or a dash does: a flight leaves with the Motion that it came with.
#include "bound/origins.h"

#include <math.h>

typedef struct {
    Motion motion; // with no SP, and none of its Means
    Span y;
    OriginKind kind;
    int16_t phase;
    int16_t heading; // of a wall jump
} OriginKey;

// A key has no padding, and is compared and hashed as words.
enum { KEY_WORDS = sizeof(OriginKey) / sizeof(uint64_t) };
_Static_assert(sizeof(OriginKey) == sizeof(Motion) + sizeof(Span) + sizeof(uint64_t), "padded");

typedef struct {
    Spans seen; // with this SP or more
    Spans waiting;
} Positions;

// What a flight can only gain by: more keys, a higher limit on speed, and a shorter cooldown.
typedef struct {
    double speed;
    Keys keys;
    int16_t cooldown;
} Means;

typedef struct {
    OriginKey key;
    Means means;
    int32_t first, next; // of the origins that differ only in their means; NONE ends them
    Positions *by_sp;
} Origin;

struct Origins {
    Arena *arena;
    const Terrain *terrain;
    const World *world;
    int32_t cells; // into which the heights between two floors are cut
    int32_t speed_classes;

    VEC(Origin) all;
    Table by_key;
    Heap waiting;
    Spans scratch, spare;
    int64_t work;
};

static const struct {
    int32_t cells, speed_classes;
} PRECISIONS[ORIGIN_PRECISIONS] = {{2, 2}, {8, 6}, {64, 24}};

// Roughly what a new origin costs, so that the budget of ticks also limits memory.
enum { TICKS_PER_POSITIONS = 4 };

Origins *origins_new(Arena *arena, const Terrain *terrain, const World *world, int32_t precision) {
    assert(precision >= 0 && precision < ORIGIN_PRECISIONS);
    // A cell as tall as the hitbox would let it slip between two rows of a wall.
    const int32_t fewest_cells = (int32_t)ceil(1.5 * world->down.tile / world->down.size);

    Origins *origins = NEW(arena, Origins);
    *origins = (Origins){.arena = arena,
                         .terrain = terrain,
                         .world = world,
                         .cells = max_int(PRECISIONS[precision].cells, fewest_cells),
                         .speed_classes = PRECISIONS[precision].speed_classes};
    return origins;
}

static bool same_key(const OriginKey *a, const OriginKey *b) {
    return memcmp((const uint8_t *)a, (const uint8_t *)b, sizeof *a) == 0;
}

static uint64_t hash_key(const OriginKey *key) {
    uint64_t words[KEY_WORDS];
    memcpy(words, key, sizeof words);

    // The table mixes it further.
    uint64_t hash = 0;
    for (int32_t i = 0; i < KEY_WORDS; i++)
        hash = (hash << 9 | hash >> 55) + words[i];
    return hash;
}

static bool means_within(Means less, Means more) {
    return less.speed <= more.speed && less.cooldown >= more.cooldown &&
           keys_within(less.keys, more.keys);
}

static int32_t add_origin(Origins *origins, const OriginKey *key, Means means, int32_t first) {
    const int32_t amounts = origins->world->physics.dash.pool + 1;
    Positions *by_sp = NEW_ARRAY(origins->arena, Positions, amounts);
    PUSH(origins->arena, &origins->all,
         (Origin){.key = *key, .means = means, .first = first, .next = NONE, .by_sp = by_sp});
    origins->work += (int64_t)TICKS_PER_POSITIONS * (amounts + 2);
    return origins->all.count - 1;
}

// The first origin with this key. If there is none, one is added for these means.
static int32_t find_first(Origins *origins, const OriginKey *key, Means means) {
    for (uint64_t hash = hash_key(key);; hash++) {
        int32_t *slot = table_slot(origins->arena, &origins->by_key, hash);
        if (*slot == NONE) *slot = add_origin(origins, key, means, origins->all.count);
        if (same_key(&origins->all.items[*slot].key, key)) return *slot;
    }
}

// The origin for these means, which is added if it is new. NONE if one with at least those has
// seen all of the flight.
static int32_t find_origin(Origins *origins, const OriginKey *key, Means means,
                           const Flight *flight) {
    const int32_t first = find_first(origins, key, means);
    int32_t found = NONE, last = first;
    for (int32_t at = first; at != NONE; at = origins->all.items[at].next) {
        const Origin *origin = &origins->all.items[last = at];
        origins->work += at != first && at % 8 == 0;
        if (!means_within(means, origin->means)) continue;

        const Span *known = spans_meet(&origin->by_sp[flight->motion.sp].seen, flight->x);
        if (known && span_within(flight->x, *known)) return NONE;
        if (means_within(origin->means, means)) found = at;
    }
    if (found != NONE) return found;

    found = add_origin(origins, key, means, first);
    origins->all.items[last].next = found;
    return found;
}

// The most keys, SP and air jumps first, then ground, jumps, and the rest from the top down. In
// this order positions gather at an origin before it is flown, and less is flown in slivers.
static HeapEntry turn_of(const Origin *origin, int32_t index, int32_t sp) {
    const OriginKind kind = origin->key.kind;
    const int64_t stage =
        kind == ORIGIN_PERCH ? ORIGIN_GROUND : min_int((int32_t)kind, ORIGIN_DASH);
    const int64_t wealth = (int64_t)keys_count(origin->means.keys) * 128 + sp;
    const int64_t order = (-wealth * 256 - origin->key.motion.air_jumps) * 4 + stage;
    return (HeapEntry){.major = order, .minor = real_rank(origin->key.y.low), .index = index};
}

static void store(Origins *origins, const OriginKey *key, Means means, const Flight *flight) {
    Arena *arena = origins->arena;
    const Span x = flight->x;
    const int32_t sp = flight->motion.sp;
    assert(sp >= 0 && sp <= origins->world->physics.dash.pool);
    const int32_t index = find_origin(origins, key, means, flight);
    if (index == NONE) return;

    const Origin *origin = &origins->all.items[index];
    Positions *positions = &origin->by_sp[sp];
    if (positions->waiting.count == 0)
        heap_push(arena, &origins->waiting, turn_of(origin, index, sp));
    origins->scratch.count = 0;
    spans_subtract(arena, x, &positions->seen, &origins->scratch);
    FOR_EACH (const Span, span, &origins->scratch)
        spans_add(arena, &positions->waiting, *span);

    // A player with more SP can do all that one with less can.
    for (int32_t less = sp; less >= 0; less--)
        spans_add(arena, &origin->by_sp[less].seen, x);
    origins->work += sp + positions->seen.count / 64;
}

static Span rest_on(const Origins *origins, int32_t row) {
    const bool kept = row >= -TERRAIN_MARGIN && row < origins->world->grid->height + TERRAIN_MARGIN;
    return kept ? terrain_row(origins->terrain, row)->rest
                : axis_rest_span(&origins->world->down, row);
}

// The heights of the cell that holds `y`.
static Span cell_of(const Origins *origins, double y) {
    const Axis *down = &origins->world->down;
    const int32_t cells = origins->cells;
    const int32_t floor = axis_last(down, y) + 1;
    const Span rest = rest_on(origins, floor);
    if (y >= rest.low) return rest;

    // The quotient can be out by one, so the cell is settled by the sums that give its edges.
    const double top = rest_on(origins, floor - 1).high, size = down->tile / cells;
    int32_t cell = clamp_int((int32_t)((y - top) / size), 0, cells - 1);
    while (cell > 0 && y <= top + cell * size)
        cell--;
    while (cell < cells - 1 && y > top + (cell + 1) * size)
        cell++;

    return (Span){next_up(top + cell * size),
                  cell < cells - 1 ? top + (cell + 1) * size : next_down(rest.low)};
}

static double round_speed_up(const Origins *origins, double limit) {
    const World *world = origins->world;
    const double top = controller_top_speed(world);
    const double slowest = limit < top ? controller_least_limit(world, false) : top;
    const double fastest = limit < top ? top : controller_fastest(world);
    for (int32_t i = 0; i < origins->speed_classes; i++) {
        const double speed = slowest + i * (fastest - slowest) / origins->speed_classes;
        if (speed >= limit) return speed;
    }
    return max_real(limit, top);
}

void origins_offer(Origins *origins, OriginKind kind, const Flight *flight) {
    OriginKey key = {.motion = flight->motion,
                     .y = flight->y,
                     .kind = kind == ORIGIN_GRAB ? ORIGIN_CLIMB : kind,
                     .phase = (int16_t)flight->phase,
                     .heading = kind == ORIGIN_WALL_JUMP ? flight->heading : 0};
    key.motion.sp = 0;
    key.motion.keys = 0;
    key.motion.cooldown = 0;
    Means means = {.speed = flight->motion.vx,
                   .keys = flight->motion.keys,
                   .cooldown = flight->motion.cooldown};
    // A wall jump's speed is also its least.
    if (kind != ORIGIN_WALL_JUMP) key.motion.vx = 0;

    // Forgiven, which only loosens.
    if (kind == ORIGIN_GROUND || kind == ORIGIN_PERCH || key.kind >= ORIGIN_CLIMB)
        means.cooldown = 0;
    if (key.kind == ORIGIN_CLIMB) means.speed = 0;
    if (kind == ORIGIN_GROUND) {
        key.y = rest_on(origins, axis_last(&origins->world->down, flight->y.low) + 1);
        assert(span_within(flight->y, key.y));
    }
    // These come at only a few heights, unless a ceiling may be anywhere in its cell.
    const bool sure_ceilings = !(origins->terrain->doubts & DOUBT_SOLID);
    if (kind == ORIGIN_GROUND || kind == ORIGIN_STEP || kind == ORIGIN_EXIT ||
        (kind == ORIGIN_BUMP && sure_ceilings)) {
        store(origins, &key, means, flight);
        return;
    }

    // Only steering asks whether the player is grounded, and a dash is not steered.
    if (kind == ORIGIN_DASH) key.motion.grounded = false;
    if (kind == ORIGIN_JUMP || kind == ORIGIN_SPRING || kind == ORIGIN_SLIDE)
        means.speed = round_speed_up(origins, means.speed);

    for (double y = flight->y.low; y <= flight->y.high; y = next_up(key.y.high)) {
        key.y = cell_of(origins, y);
        assert(span_holds(key.y, y));
        store(origins, &key, means, flight);
    }
}

bool origins_are_waiting(const Origins *origins) {
    return origins->waiting.count > 0;
}

// Takes from the scratch what has come with more means since it was queued.
static void drop_outdone(Origins *origins, const Origin *origin, int32_t sp) {
    for (int32_t at = origin->first; at != NONE; at = origins->all.items[at].next) {
        const Origin *other = &origins->all.items[at];
        if (other != origin && means_within(origin->means, other->means))
            spans_remove(origins->arena, &origins->scratch, &other->by_sp[sp].seen,
                         &origins->spare);
    }
}

void origins_launch(Origins *origins, Flights *flights) {
    const Origin *origin = &origins->all.items[heap_pop(&origins->waiting).index];
    const int32_t pool = origins->world->physics.dash.pool;
    int32_t sp = pool;
    while (origin->by_sp[sp].waiting.count == 0)
        sp--;
    assert(sp >= 0);

    // What has come with more SP since it was queued need not be flown with less.
    const Spans nothing = {0};
    const Spans *better = sp < pool ? &origin->by_sp[sp + 1].seen : &nothing;
    origins->scratch.count = 0;
    FOR_EACH (const Span, span, &origin->by_sp[sp].waiting)
        spans_subtract(origins->arena, *span, better, &origins->scratch);
    origin->by_sp[sp].waiting.count = 0;
    drop_outdone(origins, origin, sp);

    const OriginKey *key = &origin->key;
    Flight flight = {.y = key->y,
                     .motion = key->motion,
                     .least_speed = origin->means.speed,
                     .heading = (int8_t)key->heading,
                     .phase = (Phase)key->phase};
    flight.motion.sp = (int16_t)sp;
    flight.motion.vx = origin->means.speed;
    flight.motion.keys = origin->means.keys;
    flight.motion.cooldown = origin->means.cooldown;
    FOR_EACH (const Span, span, &origins->scratch) {
        flight.x = *span;
        PUSH(origins->arena, flights, flight);
    }
}

int64_t origins_work(const Origins *origins) {
    return origins->work;
}
