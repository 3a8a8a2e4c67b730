// Every tick of every real play must lie inside the bound.
#include <math.h>

#include "base/number.h"
#include "support/random_levels.h"

enum { PLAYS = 24, TICKS = 160 };

typedef struct {
    double x, y;
    int sp;
    bool covered;
} Sample;

typedef VEC(Sample) Samples;

static int by_height(const void *a, const void *b) {
    return compare_int(real_rank(((const Sample *)a)->y), real_rank(((const Sample *)b)->y));
}

static void observe(void *observer, Span x, Span y, int32_t sp) {
    Samples *samples = observer;
    int low = 0, high = samples->count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (samples->items[middle].y < y.low)
            low = middle + 1;
        else
            high = middle;
    }
    for (Sample *sample = samples->items + low;
         sample < samples->items + samples->count && sample->y <= y.high; sample++)
        sample->covered |= sample->x >= x.low && sample->x <= x.high && sample->sp <= sp;
}

static Samples sample_plays(Random *random, const Terrain *terrain) {
    const World *world = &terrain->world;
    Samples samples = {0};
    State start = state_at(world, world->grid->spawn);
    for (int play = 0; play < PLAYS; play++) {
        State state = play % 3 ? start : state_at(world, world->grid->spawn);
        Masher masher = {.random = random};
        for (int tick = 0; tick < TICKS; tick++) {
            advance(world, &state, mash(&masher, &world->physics));
            if (state.status == STATUS_DEAD) break;
            if (state.grounded) start = state;
            // Ticks on the ground are all alike, and would only slow the test down.
            if (!state.grounded || tick % 8 == 0)
                PUSH(arena, &samples,
                     (Sample){clamp_real(state.x, terrain->x.low, terrain->x.high), state.y,
                              state.sp, false});
        }
    }
    SORT(&samples, by_height);
    return samples;
}

// How many random levels have a play that leaves a bound whose speeds are cut by `slowness`.
static int count_escapes(int levels, double slowness) {
    int escapes = 0, tried = 0;
    for (int seed = 0; seed < levels; seed++) {
        Random random = {(uint64_t)seed + 1000};
        const Physics physics = seed % 4 ? random_physics(&random) : skyline_physics();
        World world = world_make(&physics, random_grid(&random, &physics));
        world.floors_refill = seed % 5 == 0;
        const Terrain terrain = terrain_make(arena, &world);
        Samples samples = sample_plays(&random, &terrain);
        world.physics.run_speed *= 1 - slowness;
        world.physics.dash.speed *= 1 - slowness;
        Arena scratch = {0};
        Bound *bound = bound_new(
            &scratch, &terrain, &world,
            (BoundOptions){seed % 7 == 0 ? 2 : seed % 2, 1000000, NULL, observe, &samples});
        bound_start_at(bound, world.grid->spawn);
        const bool complete = !(bound_run(bound, 0) & RAN_OUT);
        bool escaped = false;
        FOR_EACH (const Sample, sample, &samples)
            escaped |= complete && !sample->covered;
        if (escaped && slowness == 0)
            print_error("seed %d leaves the bound\n%s", seed, draw_grid(world.grid));
        escapes += escaped;
        tried += complete;
        arena_free(&scratch);
    }
    assert_true(tried > levels * 3 / 4);
    return escapes;
}

static void real_plays_stay_inside(void **state) {
    assert_int_equal(count_escapes(test_cases(120), 0), 0);
}
static void a_slow_bound_is_caught(void **state) {
    assert_true(count_escapes(120, 0.03) > 0);
}

RUN_TESTS(TEST(real_plays_stay_inside), TEST(a_slow_bound_is_caught))
