#include "terrain/envelope.h"

#include <math.h>

#include "base/number.h"

// Longer drops are extrapolated.
enum { DEPTH = 24, MOST_DASHES = 12, MOST_ENVELOPES = 64, MOST_HOPS = 100000 };

// One solid tile in the top left corner, with nothing else to meet.
typedef struct {
    Tiles tiles[DEPTH + 1];
    Grid grid;
    World world;
    State standing;
} Ledge;

static void ledge_init(Ledge *ledge, const Physics *physics) {
    *ledge = (Ledge){.tiles = {TILE_SOLID}};
    ledge->grid = (Grid){.width = 1, .height = DEPTH + 1, .tiles = ledge->tiles};

    Physics open = *physics;
    open.edges[SIDE_LEFT] = open.edges[SIDE_RIGHT] = open.edges[SIDE_TOP] = EDGE_OPEN;
    open.edges[SIDE_BOTTOM] = EDGE_KILL;
    ledge->world = world_make(&open, &ledge->grid);
    ledge->standing = step_appear_at(&ledge->world, (Cell){0, -1});
}

static double height_of(const Ledge *ledge, const Timing *timing, int32_t *ticks) {
    State state = ledge->standing;
    Clock clock = {0};
    double top = state.y;
    *ticks = 0;

    do {
        step_advance(&ledge->world, &state, button_timing_next(timing, &clock, &state, ANY_BOOST));
        if (state.y < top) {
            top = state.y;
            *ticks = clock.tick;
        }
    } while (!state.motion.grounded);
    return ledge->standing.y - top;
}

double envelope_apex(const Physics *physics, int32_t hold, int32_t *ticks) {
    Ledge ledge;
    ledge_init(&ledge, physics);
    return height_of(&ledge, &(Timing){.hold = (int16_t)hold}, ticks);
}

static Reach *entry(const Envelope *envelope, int32_t rise, int32_t dashes) {
    assert(rise >= -DEPTH && rise <= envelope->max_rise && dashes <= envelope->max_dashes);
    return &envelope->reaches[(rise + DEPTH) * (envelope->max_dashes + 1) + dashes];
}

// Keeps a play that has come down through a row's top, for each count of dashes that it beats.
static void record(Envelope *envelope, int32_t rise, Reach reach) {
    const int32_t spent = reach.timing.lead_dash + reach.timing.dashes;
    for (int32_t dashes = spent; dashes <= envelope->max_dashes; dashes++) {
        Reach *best = entry(envelope, rise, dashes);
        if (reach.distance <= best->distance) break;
        *best = reach;
    }
}

// Runs off the ledge once, and records how far out the feet come down through each row's top.
// With `step_up`, it is enough that they come that near.
static void measure(Envelope *envelope, const Ledge *ledge, Timing timing) {
    const World *world = &ledge->world;
    const double edge = axis_overlap_span(&world->across, 0, 0).high;
    State state = ledge->standing;
    state.x = edge;
    state.motion.vx = world->ground.top_speed;

    Clock clock = {0};
    const double step_up = world->physics.step_up;
    for (int32_t feet_before = axis_last(&world->down, state.y - step_up); feet_before < DEPTH;) {
        const Buttons buttons = button_timing_next(&timing, &clock, &state, ANY_BOOST);
        step_in_open_air(world, &state, BUTTON_RIGHT | buttons);

        const int32_t feet = axis_last(&world->down, state.y - step_up);
        const int32_t first_row = max_int(feet_before + 1, -envelope->max_rise);
        for (int32_t row = first_row; row <= min_int(feet, DEPTH); row++) {
            Reach reach = {.distance = state.x - edge, .timing = timing};
            reach.timing.dashes = (int16_t)clock.dashes;
            record(envelope, -row, reach);
        }
        feet_before = feet;
    }
}

// Boosts go farthest when they cut the fall into equal parts, so one wait serves for them all.
// Under a cooldown the parts between dashes cannot be short, and then an early first boost is best.
static void measure_boosts(Envelope *envelope, const Ledge *ledge, Timing timing) {
    const int32_t apex = envelope->apex_ticks, unit = max_int(apex / 14, 1);
    const int32_t longest = timing.dashes + timing.air_jumps > 0 ? 2 * apex + apex / 2 + 4 : -unit;

    for (int32_t wait = -unit; wait <= longest; wait += wait < apex ? unit : 3 * unit) {
        timing.boost_at = (int16_t)(timing.jump_at + apex + wait);
        timing.boost_wait = (int16_t)max_int(wait, 0);
        measure(envelope, ledge, timing);
    }
}

static void measure_all(Envelope *envelope, const Ledge *ledge) {
    const Physics *physics = &envelope->physics;
    const int32_t coyote = physics->coyote_ticks;
    for (int32_t dashes = 0; dashes <= envelope->max_dashes; dashes++) {
        Timing timing = {
            .hold = NEVER, .dashes = (int16_t)dashes, .air_jumps = (int16_t)physics->air_jumps};
        // A late jump goes farther but starts lower. Earlier ones matter only if that loses a row.
        for (int32_t jump_at = coyote; jump_at >= 0; jump_at -= max_int(jump_at / 3, 1)) {
            timing.jump_at = (int16_t)jump_at;
            measure_boosts(envelope, ledge, timing);
            const Reach *highest = entry(envelope, envelope->max_rise, dashes);
            if (highest->distance >= 0 && highest->timing.jump_at >= jump_at) break;
        }

        if (dashes == 0) continue;
        timing.lead_dash = true;
        timing.dashes--;
        timing.jump_at = (int16_t)min_int(coyote, physics->dash.ticks - 1);
        measure_boosts(envelope, ledge, timing);
    }
}

// With the heights measured, and every distance still to be.
static Envelope *envelope_new(Arena *arena, const Ledge *ledge, const Physics *physics) {
    Envelope *envelope = NEW(arena, Envelope);
    envelope->physics = *physics;
    envelope->max_dashes =
        physics->dash.free ? MOST_DASHES : min_int(physics->dash.pool, MOST_DASHES);
    envelope->apex = envelope_apex(physics, NEVER, &envelope->apex_ticks);

    int32_t ticks = 0;
    const Timing climb = {.hold = NEVER,
                          .air_jumps = (int16_t)physics->air_jumps,
                          .boost_at = (int16_t)envelope->apex_ticks};
    envelope->ceiling = height_of(ledge, &climb, &ticks);
    envelope->max_rise =
        (int32_t)floor((envelope->ceiling + physics->step_up) / physics->tile.height + 1e-9);
    envelope->runway = controller_run_up(&ledge->world);

    const int32_t count = (DEPTH + envelope->max_rise + 1) * (envelope->max_dashes + 1);
    envelope->reaches = NEW_ARRAY(arena, Reach, count);
    for (int32_t i = 0; i < count; i++)
        envelope->reaches[i] = (Reach){.distance = -1, .timing = climb};
    return envelope;
}

// A spring is taken for a jump that cannot be cut.
static Physics sprung_physics(Physics physics) {
    physics.jump_speed = physics.spring_speed;
    physics.spring_speed = 0;
    physics.takeoff_gravity = true;
    physics.coyote_ticks = physics.jump_hold_ticks = 0;
    return physics;
}

const Envelope *envelope_of(Envelopes *envelopes, const Physics *physics) {
    for (const Envelope *known = envelopes->first; known; known = known->next)
        if (physics_same_motion(&known->physics, physics)) return known;

    Ledge ledge;
    ledge_init(&ledge, physics);
    Envelope *envelope = envelope_new(&envelopes->arena, &ledge, physics);
    measure_all(envelope, &ledge);
    if (physics->spring_speed > 0) {
        const Physics sprung = sprung_physics(*physics);
        envelope->sprung = envelope_of(envelopes, &sprung);
    }

    envelope->next = envelopes->first;
    envelopes->first = envelope;
    envelopes->count++;
    return envelope;
}

void envelope_trim_cache(Envelopes *envelopes) {
    if (envelopes->count < MOST_ENVELOPES && envelopes->fair_hops.count < MOST_HOPS) return;
    arena_free(&envelopes->arena);
    *envelopes = (Envelopes){0};
}

Reach envelope_reach(const Envelope *envelope, int32_t rise, int32_t dashes) {
    enum { SLOPE_ROWS = 8 };
    dashes = min_int(dashes, envelope->max_dashes);
    Reach reach = *entry(envelope, clamp_int(rise, -DEPTH, envelope->max_rise), dashes);
    if (rise > envelope->max_rise) reach.distance = -1;

    if (rise < -DEPTH) {
        const double higher_up = entry(envelope, SLOPE_ROWS - DEPTH, dashes)->distance;
        const double per_row = (reach.distance - higher_up) / SLOPE_ROWS;
        reach.distance += per_row * (-DEPTH - rise);
    }
    return reach;
}

int32_t envelope_gap(const Envelope *envelope, int32_t rise, int32_t dashes) {
    const double distance = envelope_reach(envelope, rise, dashes).distance;
    if (distance < 0) return -1;

    // The hitbox overhangs both sides, and must overlap the far one.
    const Physics *physics = &envelope->physics;
    const double tiles = (distance + physics->hitbox.width) / physics->tile.width;
    return (int32_t)ceil(tiles - 1e-6) - 1;
}

int32_t envelope_dash_jump_gap(const Physics *physics) {
    Arena scratch = {0};
    Ledge ledge;
    ledge_init(&ledge, physics);
    Envelope *envelope = envelope_new(&scratch, &ledge, physics);

    measure(envelope, &ledge,
            (Timing){.lead_dash = true,
                     .hold = NEVER,
                     .jump_at = (int16_t)min_int(physics->coyote_ticks, physics->dash.ticks - 1)});

    const int32_t gap = envelope_gap(envelope, 0, 1);
    arena_free(&scratch);
    return gap;
}
