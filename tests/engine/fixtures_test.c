// Ladders, springs, locks, portals and moving areas.
#include "engine/plays.h"

// Four ticks of R put the centre line at 32, on the ladder. Its top is at 16.
static const char LADDER[] = ".....\n"
                             "..H##\n"
                             "..H..\n"
                             ".PH..\n"
                             "#####\n";

static void a_ladder_is_grabbed_by_the_centre_line(void **state) {
    const World world = world_of(LADDER, "");
    assert_play(&world, "3R 2U", "at 24,50 going 0,0");
    assert_play(&world, "4R 2U", "at 28,48 going 0,0");
    assert_play(&world, "4R 12U 20.", "at 34,38 going 0,0");
    assert_play(&world, "4R 12U 2R", "at 36,38 going 0,0");

    const World quick = world_of(LADDER, "climb_speed: 180");
    assert_play(&quick, "4R 4U", "at 34,38 going 0,0");
}

static void its_top_is_a_floor_that_down_goes_through(void **state) {
    const World world = world_of(LADDER, "climb_speed: 300");
    assert_play(&world, "4R 10U", "at 34,2 going 0,0");
    assert_true(play(&world, "4R 20U").motion.grounded);
    assert_play(&world, "4R 20U 2V", "at 34,12 going 0,0");
    assert_true(play(&world, "4R 20U 20V 1.").motion.grounded);
}

static void a_jump_leaves_it_until_up_is_pressed_anew(void **state) {
    const World world = world_of(LADDER, "air_jumps: 1");
    assert_play(&world, "4R 8U 2UJ", "at 34,33 going 0,-240");
    assert_play(&world, "4R 8U 1J 1U", "at 34,36 going 0,0");
    assert_int_equal(play(&world, "8R 1J 1. 1J").motion.air_jumps, 0);
    assert_int_equal(play(&world, "8R 1J 1. 1J 1U").motion.air_jumps, 1);
}

static const char SPRING[] = ".PS..\n#####\n";

static void a_spring_s_launch_cannot_be_cut(void **state) {
    const World world = world_of(SPRING, "jump_cut: 0, jump_hold_ticks: 5");
    assert_play(&world, "1R", "at 20,2 going 120,0");
    assert_play(&world, "2R", "at 22,2 going 120,-600");
    assert_play(&world, "2R 9.", "at 22,-43 going 0,-60");
}

static void a_spring_lets_a_rising_player_by(void **state) {
    const World world = world_of(SPRING, "");
    assert_play(&world, "2RJ", "at 22,-7 going 120,-240");
}

static void a_spring_ends_a_dash_and_gives_back_what_a_floor_would(void **state) {
    const World high = world_of(".PS..\n.....\n#####\n",
                                "air_jumps: 1, dash: {speed: 300, ticks: 9, cooldown_ticks: 0, "
                                "pool: 1, refill: ground}");
    assert_play(&high, "1J 1D", "at 23,-3 going 120,-600");
    const Motion motion = play(&high, "1J 1D").motion;
    assert_true(motion.dash_left == 0 && motion.air_jumps == 1 && motion.sp == 1);
}

static void a_door_is_solid_without_a_key_of_its_lock(void **state) {
    const World world = world_of("baPA.B.\n#######\n", "");
    assert_play(&world, "50R", "at 36,2 going 0,0");
    assert_play(&world, "2L 50R", "at 68,2 going 0,0");
    assert_play(&world, "10L 70R", "at 100,2 going 0,0");

    const World trapdoor = world_of("aP.\n#A#\n...\n###\n", "");
    assert_play(&trapdoor, "20.", "at 18,2 going 0,0");
    assert_play(&trapdoor, "2L 2R 20.", "at 18,34 going 0,0");
}

static void a_door_of_two_locks_opens_to_either_key(void **state) {
    const World first = world_of("PaXXG\n#####\n", ""), second = world_of("PbXXG\n#####\n", "");
    assert_true(wins(&first, "40R") && wins(&second, "40R"));
}

static void a_portal_acts_on_being_entered(void **state) {
    const World world = world_of("aP1#.2..\n########\n", "");
    assert_play(&world, "2R", "at 82,2 going 0,0");
    assert_play(&world, "2R 30.", "at 82,2 going 0,0");
    assert_play(&world, "2R 7R", "at 96,2 going 120,0");
    assert_play(&world, "2R 7R 1L", "at 34,2 going 0,0");
    assert_int_equal(play(&world, "2L 4R").motion.keys, 1);
}

static void a_portal_may_wait_for_up_and_keeps_the_sp(void **state) {
    const World world = world_of("P.3#.4..\n########\n",
                                 "dash: {speed: 960, ticks: 2, cooldown_ticks: 0, pool: 3}");
    assert_play(&world, "30RU", "at 36,2 going 0,0");
    assert_play(&world, "30R 1U", "at 82,2 going 0,0");
    assert_play(&world, "2D 1U", "at 82,2 going 0,0");
    assert_int_equal(play(&world, "2D 1U").motion.sp, 2);
}

static void a_moving_area_is_air(void **state) {
    const World world = world_of(".P.\n#~#\n###\n", "");
    assert_play(&world, "20.", "at 18,18 going 0,0");
}

RUN_TESTS(TEST(a_ladder_is_grabbed_by_the_centre_line),
          TEST(its_top_is_a_floor_that_down_goes_through),
          TEST(a_jump_leaves_it_until_up_is_pressed_anew), TEST(a_spring_s_launch_cannot_be_cut),
          TEST(a_spring_lets_a_rising_player_by),
          TEST(a_spring_ends_a_dash_and_gives_back_what_a_floor_would),
          TEST(a_door_is_solid_without_a_key_of_its_lock),
          TEST(a_door_of_two_locks_opens_to_either_key), TEST(a_portal_acts_on_being_entered),
          TEST(a_portal_may_wait_for_up_and_keeps_the_sp), TEST(a_moving_area_is_air))
