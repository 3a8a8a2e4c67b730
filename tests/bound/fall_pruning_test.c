// A state from which real play gets to something new is never pruned.
#include <math.h>

#include "bound/fall_pruning.h"
#include "support/move_levels.h"

enum { WIDTH = 160, HEIGHT = 48, LONG_SINCE_THE_LAST_MAP = 1000000 };

static bool is_kept(const World *world, const State *state) {
    const Terrain terrain = terrain_make(arena, world);
    const Reached reached = {.arena = arena, .changes = 1};
    FallPruning *pruning = fall_pruning_new(arena, &terrain, world, &reached, false);

    Flight flight = {.x = span_at(state->x), .y = span_at(state->y), .motion = state->motion};
    if (flight.motion.vy < 0) flight.phase = PHASE_ACCELERATE;
    if (!controller_is_dashing(&flight.motion))
        flight.motion.vx = max_real(flight.motion.vx, controller_top_speed(world));
    return fall_pruning_trim(pruning, &flight, LONG_SINCE_THE_LAST_MAP) &&
           span_holds(flight.x, state->x);
}

// Holds right, with jumps and dashes at random, and now and then neither for a long while.
static void fly(Random *random, const World *world, State *state, int ticks) {
    const int eagerness = random_percent(random, 50) ? 0 : random_int(random, 1, 40);
    for (; ticks > 0; ticks--) {
        const State next =
            step(world, *state,
                 BUTTON_RIGHT | (random_percent(random, eagerness) ? BUTTON_DASH : 0) |
                     (random_percent(random, eagerness / 2) ? BUTTON_JUMP : 0));
        const Box box = world_box(world, next.x, next.y);
        if (box.right >= WIDTH || box.top < 0 || box.bottom >= HEIGHT) return;
        *state = next;
    }
}

// In open air the player flies as far as they like, and the only marker is put where they end up.
static void the_far_end_of_a_fall_is_kept(void **state) {
    int pruned_beyond = 0;
    for (int seed = 0; seed < test_cases(4000); seed++) {
        Random random = {(uint64_t)seed + 41000};
        const Physics physics = harsh_physics(&random);
        Grid grid = grid_make(arena, WIDTH, HEIGHT);
        World world = world_make(&physics, &grid);
        if (seed % 2) world = with_moves(&random, &world, seed / 2 % CONTROLLER_TURNS);
        world.grid = &grid;
        const int second = (int)physics.tick_rate;

        // Start at rest, or in a dash, or with the speed of one that a jump has cut short.
        State from = step_appear_at(&world, (Cell){2, 12});
        from.motion.sp = (int16_t)random_int(&random, 0, world.physics.dash.pool);
        from.motion.air_jumps = (int16_t)random_int(&random, 0, physics.air_jumps);
        if (random_percent(&random, 30))
            from.motion.vx = physics.dash.speed;
        else if (random_percent(&random, 50))
            step_advance(&world, &from, BUTTON_DASH);
        if (random_percent(&random, 30))
            fly(&random, &world, &from, random_int(&random, 0, second));

        State to = from;
        fly(&random, &world, &to, random_int(&random, 1, 2 * second));
        const Box end = world_box(&world, to.x, to.y);
        Tiles *marker = &grid.tiles[grid_index(&grid, (Cell){end.right, end.top})];
        *marker = TILE_GOAL;
        if (!is_kept(&world, &from)) fail_msg("seed %d: a fall to the goal is pruned", seed);

        *marker = TILE_EMPTY;
        grid.tiles[grid_index(&grid, (Cell){WIDTH - 1, end.top})] = TILE_GOAL;
        pruned_beyond += !is_kept(&world, &from);
        test_teardown(NULL);
    }
    assert_true(pruned_beyond > 1000);
}

// The same for a player who is rising, perhaps out of a dash, and holds jump for a while. The
// marker is at the head, so the top of the jump counts too.
static void the_far_end_of_a_jump_is_kept(void **state) {
    int pruned_above = 0;
    for (int seed = 0; seed < test_cases(4000); seed++) {
        Random random = {(uint64_t)seed + 141000};
        Physics physics = harsh_physics(&random);
        physics.air_jumps = 0;
        Grid grid = grid_make(arena, WIDTH, HEIGHT);
        World world = world_make(&physics, &grid);
        if (seed % 2) world = with_moves(&random, &world, seed / 2 % CONTROLLER_TURNS);
        world.grid = &grid;

        State from = step_appear_at(&world, (Cell){2, HEIGHT - 12});
        from.motion.sp = (int16_t)random_int(&random, 0, world.physics.dash.pool);
        from.motion.vx = pace_speed(&world, random_percent(&random, 50) ? PACE_RUN : PACE_BRISK);
        from.motion.coyote = 1;
        controller_jump(&world, &from.motion);

        State to = from;
        const int held = random_int(&random, 1, (int)physics.tick_rate / 2);
        for (int tick = 0; tick < held && to.motion.vy < 0; tick++) {
            if (random_percent(&random, 5)) from = to;
            step_advance(&world, &to, BUTTON_RIGHT | BUTTON_JUMP);
        }
        if (random_percent(&random, 60))
            fly(&random, &world, &to, random_int(&random, 1, (int)physics.tick_rate));

        const Box end = world_box(&world, to.x, to.y);
        if (end.right >= WIDTH || end.top < 1 || end.bottom >= HEIGHT) continue;
        Tiles *marker = &grid.tiles[grid_index(&grid, (Cell){end.right, end.top})];
        *marker = TILE_GOAL;
        if (!is_kept(&world, &from)) fail_msg("seed %d: a jump to the goal is pruned", seed);

        *marker = TILE_EMPTY;
        grid.tiles[grid_index(&grid, (Cell){end.right, 0})] = TILE_GOAL;
        pruned_above += !is_kept(&world, &from);
        test_teardown(NULL);
    }
    assert_true(pruned_above > 1000);
}

RUN_TESTS(TEST(the_far_end_of_a_fall_is_kept), TEST(the_far_end_of_a_jump_is_kept))
