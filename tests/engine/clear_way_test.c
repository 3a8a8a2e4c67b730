// The short cuts give what the full tick gives, to the bit.
#include <math.h>

#include "engine/clear_way.h"
#include "support/move_levels.h"

static void assert_same(const State *quick, const State *full, int seed) {
    if (quick->x != full->x || quick->y != full->y || quick->status != full->status ||
        memcmp((const char *)&quick->motion, (const char *)&full->motion, sizeof(Motion)) != 0 ||
        quick->touching != full->touching || quick->events != full->events ||
        quick->facing != full->facing || quick->held != full->held)
        fail_msg("seed %d: at %a, %a and not %a, %a", seed, quick->x, quick->y, full->x, full->y);
}

static World world_for(Random *random, int seed) {
    Physics physics = seed % 4 == 0 ? skyline_physics() : random_physics(random);
    if (seed % 4 == 1) physics = harsh_physics(random);
    Grid *grid = seed % 3 ? random_grid(random, &physics) : cluttered_grid(random, &physics);
    if (seed % 5 == 0) grid->goal = (Goal)random_int(random, GOAL_TOP, GOAL_LEFT);

    World world = world_make(&physics, grid);
    if (seed % 2) world = with_moves(random, &world, seed / 2 % MOVE_TURNS);
    world.floors_refill = seed % 7 == 0;
    return world;
}

static void every_tick_and_walk_is_as_in_full(void **state) {
    int walked = 0;
    for (int seed = 0; seed < test_cases(600); seed++) {
        Random random = {(uint64_t)seed};
        const World world = world_for(&random, seed);
        Masher masher = {.random = &random, .climbs = true};
        State quick = {.status = STATUS_DEAD}, full = quick;

        for (int tick = 0; tick < 3000; tick++) {
            if (quick.status != STATUS_ALIVE || quick.wedged)
                quick = full =
                    step_appear_at(&world, (Cell){random_int(&random, 0, world.grid->width - 1),
                                                  random_int(&random, 0, world.grid->height - 1)});
            const Buttons buttons = mash(&masher, &world.physics);
            step_advance(&world, &quick, buttons);
            step_advance_in_full(&world, &full, buttons);
            assert_same(&quick, &full, seed);

            const double x =
                quick.x + quick.facing * random_real(&random, -1, 9) * world.across.tile;
            const int ticks = clear_way_walk(&world, &quick, x, random_int(&random, 0, 99));
            for (int i = 0; i < ticks; i++)
                step_advance_in_full(&world, &full, buttons);
            assert_same(&quick, &full, seed);
            assert_true(ticks == 0 || quick.facing * (x - quick.x) >= 0);
            walked += ticks;
        }
    }
    assert_true(walked > 10000);
}

RUN_TESTS(TEST(every_tick_and_walk_is_as_in_full))
