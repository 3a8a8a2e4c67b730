// What the bound and the envelopes assume of the controller and the physics.
#include <math.h>

#include "support/random_levels.h"

static void speeds_keep_their_order_and_their_limit(void **state) {
    for (int seed = 0; seed < test_cases(300); seed++) {
        Random random = {(uint64_t)seed + 51000};
        const Physics physics = harsh_physics(&random);
        const World world = world_make(&physics, &(Grid){0});
        const double fastest = 2 * max_real(physics.run_speed, physics.dash.speed);

        for (int i = 0; i < 600; i++) {
            const bool grounded = i % 2;
            const int direction = i % 3 - 1;
            const double slow = i % 5 ? random_real(&random, -fastest, fastest) : physics.run_speed;
            const double fast = i % 7 ? random_real(&random, slow, fastest) : next_up(slow);
            const double next = controller_next_vx(&world, slow, grounded, direction);

            assert_true(next <= controller_next_vx(&world, fast, grounded, direction));
            assert_true(next == -controller_next_vx(&world, -slow, grounded, -direction));
            assert_true(fabs(next) <=
                        controller_speed_limit(&world, max_real(fabs(slow), fast), grounded));
        }
        test_teardown(NULL);
    }
}

static bool is_in(size_t byte, size_t start, size_t size) {
    return byte >= start && byte < start + size;
}

static void every_key_but_the_rims_and_edges_changes_the_motion(void **state) {
    const Physics physics = skyline_physics();
    for (size_t byte = 0; byte < sizeof physics; byte++) {
        Physics changed = physics;
        ((uint8_t *)&changed)[byte] ^= 1;
        const bool harmless =
            is_in(byte, offsetof(Physics, hazard_inset), sizeof physics.hazard_inset) ||
            is_in(byte, offsetof(Physics, edges), sizeof physics.edges);
        assert_int_equal(physics_same_motion(&physics, &changed), harmless);
    }
}

RUN_TESTS(TEST(speeds_keep_their_order_and_their_limit),
          TEST(every_key_but_the_rims_and_edges_changes_the_motion))
