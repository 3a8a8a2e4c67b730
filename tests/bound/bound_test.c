// Every tick of every real play must lie inside the bound.
#include <math.h>

#include "base/number.h"
#include "search/any_route.h"
#include "support/move_levels.h"

enum { PLAYS = 24, TICKS = 160 };

typedef struct {
    double x, y;
    int sp;
    Keys keys;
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
        sample->covered |= sample->x >= x.low && sample->x <= x.high &&
                           sample->sp <= flight->motion.sp &&
                           keys_within(sample->keys, flight->motion.keys);
}

static Samples sample_plays(Random *random, const Terrain *terrain) {
    const World *world = &terrain->world;
    Samples samples = {0};
    State start = step_appear_at(world, world->grid->spawn);
    for (int play = 0; play < PLAYS; play++) {
        State state = play % 3 ? start : step_appear_at(world, world->grid->spawn);
        Masher masher = {.random = random, .climbs = true};
        for (int tick = 0; tick < TICKS; tick++) {
            step_advance(world, &state, mash(&masher, &world->physics));
            if (state.status == STATUS_DEAD || state.wedged) break;
            if (state.status == STATUS_GOAL && (state.touching & TILE_FIXTURE)) break;
            if (state.status == STATUS_GOAL && grid_goal_is_edge(world->grid)) break;
            if (state.motion.grounded) start = state;
            // Ticks on the ground are all alike, and would only slow the test down.
            if (!state.motion.grounded || tick % 8 == 0)
                PUSH(arena, &samples,
                     (Sample){clamp_real(state.x, terrain->x.low, terrain->x.high), state.y,
                              state.motion.sp, state.motion.keys, false});
        }
    }
    SORT(&samples, by_height);
    return samples;
}

// How many random levels have a play that leaves a bound whose speeds are cut by `slowness`.
static int count_escapes(int levels, double slowness, bool more_moves) {
    int escapes = 0, tried = 0;
    for (int seed = 0; seed < levels; seed++) {
        Random random = {(uint64_t)seed + 1000};
        const Physics physics = seed % 4 ? random_physics(&random) : skyline_physics();
        World world = world_make(&physics, random_grid(&random, &physics));
        world.floors_refill = seed % 5 == 0;
        if (seed % (more_moves ? 24 : 8) == 3) world = roughened(&random, &world);
        if (more_moves) world = with_moves(&random, &world, seed);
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
        bound_start_at(bound, world.grid->spawn, 0);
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
    assert_int_equal(count_escapes(test_cases(80), 0, false), 0);
    assert_int_equal(count_escapes(test_cases(5 * MOVE_TURNS), 0, true), 0);
}
static void a_slow_bound_is_caught(void **state) {
    assert_true(count_escapes(20, 0.03, false) > 0);
}

static bool fills(const Bound *bound, const Terrain *terrain, const PlayTree *tree, int place) {
    FOR_EACH (const Improvement, play, play_tree_improvements(tree))
        if (play->place == place && terrain_is_surface(terrain, place) &&
            bound_filled_sp(bound, place, play->keys) <
                play_tree_state(tree, play->node)->motion.sp)
            return false;
    return true;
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
        if (seed % 20 == 2) world = roughened(&random, &world);
        if (seed % 3 > 0) world = with_moves(&random, &world, seed);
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
            bound_start_at(bound, world.grid->spawn, 0);
            FOR_EACH (const Improvement, play, play_tree_improvements(tree))
                if (play->place != wanted && terrain_is_surface(&terrain, play->place))
                    bound_start_on(bound, play->place, play_tree_state(tree, play->node)->motion.sp,
                                   play->keys);
            const Possibilities found = bound_run(bound, 0);
            const bool lost = !bound_reaches(bound, wanted) ||
                              !fills(bound, &terrain, tree, wanted) ||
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

// The slide keeps a flight at the end of a floor for many ticks. Were it cut on each, its pieces
// would double as often.
static void a_slow_fall_past_a_floor_stays_cheap(void **state) {
    const Level *level = level_of("......#.....\n"
                                  ".P....#...G.\n"
                                  "###...#..###\n"
                                  "......#.....\n"
                                  "...##.#.....\n"
                                  "......#.....\n",
                                  "physics: {tick_rate: 240, wall_slide: 20, gravity: 500,\n"
                                  "  jump_speed: 100, dash: {pool: 0}}");
    const World world = world_make(&level->settings->physics, &level->grid);
    const Terrain terrain = terrain_make(arena, &world);
    Bound *bound = bound_new(arena, &terrain, &world, (BoundOptions){.max_ticks = 4000000});

    bound_start_at(bound, world.grid->spawn, 0);
    assert_true(bound_rules_out_win(bound));
}

RUN_TESTS(TEST(a_slow_fall_past_a_floor_stays_cheap), TEST(nothing_in_reach_is_dropped),
          TEST(real_plays_stay_inside), TEST(a_slow_bound_is_caught))
