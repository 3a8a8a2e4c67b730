// The keys that change how the player runs, jumps and dashes.
#include <math.h>

#include "engine/plays.h"
#include "support/random_levels.h"

static const char FLAT[] = "..P.........\n"
                           "############\n";

static void the_air_has_a_speed_of_its_own(void **state) {
    const World world = world_of(FLAT, "air_speed: 60, air_drag: none");
    assert_play(&world, "2R", "at 38,2 going 120,0");
    assert_play(&world, "2R 2RJ", "at 40,-7 going 60,-240");
}

static void brakes_act_when_nothing_is_held(void **state) {
    const World world = world_of(FLAT, "ground_brake: 3600, air_brake: 1800");
    assert_play(&world, "1R 1.", "at 37,2 going 60,0");
    assert_play(&world, "1R 3.", "at 37,2 going 0,0");
    assert_play(&world, "1R 2J", "at 38.5,-7 going 60,-240");

    const World ice = world_of(FLAT, "ground_brake: 0, air_brake: 0");
    assert_true(play(&ice, "1R 9.").motion.vx == 120 && play(&ice, "1R 4J").motion.vx == 120);
}

static void a_quick_turn_ends_at_the_speed_of_a_start(void **state) {
    const World world = world_of(FLAT, "ground_accel: 1800, turn_accel: 6000");
    assert_true(play(&world, "4R").motion.vx == 120);
    assert_true(play(&world, "4R 1L").motion.vx == 20);
    assert_true(play(&world, "4R 2L").motion.vx == -30);
    assert_true(play(&world, "4R 3L").motion.vx == -60);
}

static void friction_comes_after_acceleration(void **state) {
    const World world =
        world_of(FLAT, "ground_accel: 3600, ground_friction: 0.5, air_friction: 0.25");
    assert_play(&world, "1R", "at 34.5,2 going 30,0");
    assert_play(&world, "2R", "at 35.25,2 going 45,0");
    assert_play(&world, "1RJ", "at 34.5,-3 going 30,-300");
}

static void letting_go_caps_a_jump(void **state) {
    const World world = world_of(FLAT, "release_speed: 180");
    assert_play(&world, "1J 1.", "at 34,-5 going 0,-120");
    assert_play(&world, "4J 1.", "at 34,-13 going 0,-60");
}

static void a_held_jump_keeps_its_speed(void **state) {
    const World world = world_of(FLAT, "jump_hold_ticks: 3");
    assert_play(&world, "3J", "at 34,-16 going 0,-360");
    assert_play(&world, "4J", "at 34,-21 going 0,-300");
    assert_play(&world, "1J 1.", "at 34,-9 going 0,-300");
}

static void down_drops_through_only_one_way_floors(void **state) {
    const char *shelf = ".P.\n---\n...\n###\n";
    const World on = world_of(shelf, "drop_through: true"), off = world_of(shelf, "");
    assert_play(&on, "1V", "at 18,3 going 0,60");
    assert_play(&on, "30V", "at 18,34 going 0,0");
    assert_play(&off, "30V", "at 18,2 going 0,0");
}

#define DASH "speed: 600, ticks: 2, cooldown_ticks: 3"

static void free_dashes_wait_only_for_the_cooldown(void **state) {
    const World world = world_of(FLAT, "dash: {" DASH ", pool: none}");
    assert_play(&world, "1D 3. 1D", "at 54,2 going 0,0");
    assert_play(&world, "1D 4. 1D", "at 64,2 going 600,0");
    assert_int_equal(play(&world, "1D 4. 1D").motion.sp, 1);
}

static void any_floor_may_refill_the_pool(void **state) {
    const World ground = world_of(FLAT, "dash: {" DASH ", pool: 1, refill: ground}");
    const World checkpoint = world_of(FLAT, "dash: {" DASH ", pool: 1}");
    assert_int_equal(play(&ground, "2J 1D 2.").motion.sp, 0);
    assert_int_equal(play(&ground, "2J 1D 9.").motion.sp, 1);
    assert_int_equal(play(&checkpoint, "2J 1D 9.").motion.sp, 0);
}

static void a_dash_ends_at_the_top_speed(void **state) {
    const World world = world_of(FLAT, "air_speed: 180, dash: {" DASH ", pool: 1}");
    assert_play(&world, "2D", "at 54,2 going 180,0");
}

static double or_off(Random *random, double low, double high) {
    return random_percent(random, 60) ? random_real(random, low, high) : 0;
}

static void speeds_keep_their_order_under_any_steering(void **state) {
    for (int seed = 0; seed < test_cases(500); seed++) {
        Random random = {(uint64_t)seed + 52000};
        Physics physics = random_physics(&random);
        const double run = physics.run_speed, sudden = 3 * run * physics.tick_rate;
        physics.air_speed = or_off(&random, run / 4, 2 * run);
        physics.ground_brake = or_off(&random, 1, sudden / 10);
        physics.air_brake = or_off(&random, 1, sudden / 10);
        physics.has_air_brake = random_percent(&random, 60);
        physics.turn_accel = or_off(&random, 1, seed % 2 ? sudden : sudden / 30);
        physics.ground_friction = or_off(&random, 0.3, 1);
        physics.air_friction = or_off(&random, 0.3, 1);
        const World world = world_make(&physics, &(Grid){0});

        for (int i = 0; i < 600; i++) {
            const bool grounded = i % 2;
            const int direction = i % 3 - 1;
            const double corners[] = {0, next_down(0), run, physics.air_speed};
            const double slow = i % 5 ? random_real(&random, -3 * run, 3 * run)
                                      : corners[random_int(&random, 0, COUNT_OF(corners) - 1)];
            const double fast = i % 7 ? random_real(&random, slow, 3 * run) : next_up(slow);
            const double next = controller_next_vx(&world, slow, grounded, direction);

            assert_true(next <= controller_next_vx(&world, fast, grounded, direction));
            assert_true(next == -controller_next_vx(&world, -slow, grounded, -direction));
            assert_true(fabs(next) <=
                        controller_speed_limit(&world, max_real(fabs(slow), fast), grounded));
        }
        test_teardown(NULL);
    }
}

RUN_TESTS(TEST(the_air_has_a_speed_of_its_own), TEST(brakes_act_when_nothing_is_held),
          TEST(a_quick_turn_ends_at_the_speed_of_a_start), TEST(friction_comes_after_acceleration),
          TEST(letting_go_caps_a_jump), TEST(a_held_jump_keeps_its_speed),
          TEST(down_drops_through_only_one_way_floors),
          TEST(free_dashes_wait_only_for_the_cooldown), TEST(any_floor_may_refill_the_pool),
          TEST(a_dash_ends_at_the_top_speed), TEST(speeds_keep_their_order_under_any_steering))
