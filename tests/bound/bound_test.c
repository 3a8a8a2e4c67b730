// Every tick of every real play must lie inside the bound.
#include <math.h>

#include "base/number.h"
#include "search/any_route.h"
#include "support/rough_levels.h"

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

static void observe(void *observer, const Flight *flight) {
    const Span x = flight->x, y = flight->y;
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
        sample->covered |=
            sample->x >= x.low && sample->x <= x.high && sample->sp <= flight->motion.sp;
}

static Samples sample_plays(Random *random, const Terrain *terrain) {
    const World *world = &terrain->world;
    Samples samples = {0};
    State start = step_appear_at(world, world->grid->spawn);
    for (int play = 0; play < PLAYS; play++) {
        State state = play % 3 ? start : step_appear_at(world, world->grid->spawn);
        Masher masher = {.random = random};
        for (int tick = 0; tick < TICKS; tick++) {
            step_advance(world, &state, mash(&masher, &world->physics));
            if (state.status == STATUS_DEAD) break;
            if (state.status == STATUS_GOAL && grid_goal_is_edge(world->grid)) break;
            if (state.motion.grounded) start = state;
            // Ticks on the ground are all alike, and would only slow the test down.
            if (!state.motion.grounded || tick % 8 == 0)
                PUSH(arena, &samples,
                     (Sample){clamp_real(state.x, terrain->x.low, terrain->x.high), state.y,
                              state.motion.sp, false});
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
        if (seed % 8 == 3) world = roughened(&random, &world);
        const Terrain terrain = terrain_make(arena, &world);
        Samples samples = sample_plays(&random, &terrain);
        world.physics.run_speed *= 1 - slowness;
        world.ground.top_speed *= 1 - slowness;
        world.air.top_speed *= 1 - slowness;
        world.top_speed *= 1 - slowness;
        world.physics.dash.speed *= 1 - slowness;
        Arena scratch = {0};
        Bound *bound = bound_new(&scratch, &terrain, &world,
                                 (BoundOptions){.precision = seed % 7 == 0 ? 2 : seed % 2,
                                                .max_ticks = 1000000,
                                                .observe = observe,
                                                .observer = &samples});
        bound_start_at(bound, world.grid->spawn);
        const bool complete = !(bound_run(bound, 0) & GAVE_UP);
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
    assert_int_equal(count_escapes(test_cases(80), 0), 0);
}
static void a_slow_bound_is_caught(void **state) {
    assert_true(count_escapes(20, 0.03) > 0);
}

// Dropping falls that have no prospects must lose nothing. Each surface that real play gets to is
// left out of the seeds in turn, so that it is all that the bound has to find.
static void nothing_in_reach_is_dropped(void **state) {
    int asked = 0;
    for (int seed = 0; seed < test_cases(200); seed++) {
        Random random = {(uint64_t)seed + 9000};
        const Physics physics = seed % 3 ? random_physics(&random) : skyline_physics();
        World world = world_make(&physics, random_grid(&random, &physics));
        world.floors_refill = seed % 2;
        if (seed % 10 == 2) world = roughened(&random, &world);
        const Terrain terrain = terrain_make(arena, &world);
        Search *search =
            search_new(arena, &terrain, &world, envelope_of(envelopes, &world.physics), NULL);
        const PlayTree *tree = search_tree(search);
        search_restart(search, step_appear_at(&world, world.grid->spawn), QUEST_PICKUP);
        any_route_explore(search, 30000, true);
        for (int wanted = 0; wanted < terrain.places.count; wanted++) {
            if (!play_tree_has_seen(tree, wanted) || wanted == terrain.spawn) continue;
            // An edge is one goal, however many of its cells are touched.
            if (terrain.edge_goal != NONE && terrain_place(&terrain, wanted)->kind == TILE_GOAL)
                continue;
            Arena scratch = {0};
            Bound *bound = bound_new(&scratch, &terrain, &world,
                                     (BoundOptions){.precision = wanted % 4 == 0,
                                                    .max_ticks = 200000,
                                                    .minds_death = seed % 4 < 2});
            bound_start_at(bound, world.grid->spawn);
            for (int other = 0; other < terrain.surface_count; other++)
                if (other != wanted && play_tree_sp(tree, other) >= 0)
                    bound_start_on(bound, other, play_tree_sp(tree, other));
            const Possibilities found = bound_run(bound, 0);
            const bool lost = !bound_reaches(bound, wanted) ||
                              bound_filled_sp(bound, wanted) < play_tree_sp(tree, wanted) ||
                              (seed % 4 < 2 && search_has_died(search) && !(found & MAY_DIE));
            if (lost && !(found & GAVE_UP))
                fail_msg("seed %d loses place %d\n%s", seed, wanted, draw_grid(world.grid));
            asked += !(found & GAVE_UP);
            arena_free(&scratch);
        }
        test_teardown(NULL);
    }
    assert_true(asked > 500);
}

RUN_TESTS(TEST(nothing_in_reach_is_dropped), TEST(real_plays_stay_inside),
          TEST(a_slow_bound_is_caught))
