// Wall jumps and wall slides.
#include "engine/plays.h"

// A tick of R puts the player against the wall, at x = 36.
static const char WALL[] = "..P#\n...#\n...#\n...#\n...#\n...#\n####\n";

#define WALL_JUMP "wall_jump: {speed: 480, push: 180, lock_ticks: 3}"

static void a_wall_jump_pushes_away_and_locks_steering(void **state) {
    const World world = world_of(WALL, WALL_JUMP);
    assert_play(&world, "2R", "at 36,5 going 0,120");
    assert_play(&world, "2R 1RJ", "at 33,-2 going -180,-420");
    assert_play(&world, "2R 3RJ", "at 27,-13 going -180,-300");
    assert_play(&world, "2R 4RJ", "at 29,-17 going 120,-240");
    assert_int_equal(play(&world, "2R 3RJ").facing, -1);
}

static void it_needs_a_wall_and_the_edge_is_none(void **state) {
    const World world = world_of(WALL, WALL_JUMP);
    assert_play(&world, "1. 1J", "at 34,5 going 0,120");

    const World edge = world_of("P..\n...\n###\n", WALL_JUMP ", wall_slide: 60");
    assert_play(&edge, "2L 1LJ", "at 0,8 going 0,180");
}

static void it_comes_after_coyote_time_and_before_an_air_jump(void **state) {
    const World floor = world_of("..P#\n####\n", WALL_JUMP);
    assert_play(&floor, "2R 1RJ", "at 36,-3 going 0,-300");

    const World air = world_of(WALL, WALL_JUMP ", air_jumps: 1");
    assert_play(&air, "2R 1RJ", "at 33,-2 going -180,-420");
    assert_int_equal(play(&air, "2R 1RJ").motion.air_jumps, 1);
}

static void it_is_held_and_cut_as_any_jump_is(void **state) {
    const World world = world_of(WALL, WALL_JUMP ", jump_hold_ticks: 2, jump_cut: 0.5");
    assert_play(&world, "2R 2J", "at 30,-11 going -180,-480");
    assert_play(&world, "2R 1J 1.", "at 30,-6 going -180,-180");
}

static void a_dash_ends_the_lock(void **state) {
    const World world =
        world_of(WALL, WALL_JUMP ", dash: {speed: 240, ticks: 1, cooldown_ticks: 0, pool: 1}");
    assert_play(&world, "2R 1J 1D 1R", "at 31,-1 going 120,60");
}

static void steering_into_a_wall_caps_the_fall(void **state) {
    const World world = world_of(WALL, "wall_slide: 120");
    assert_play(&world, "5R", "at 36,11 going 0,120");
    assert_play(&world, "5R 1.", "at 36,14 going 0,180");
}

RUN_TESTS(TEST(a_wall_jump_pushes_away_and_locks_steering),
          TEST(it_needs_a_wall_and_the_edge_is_none),
          TEST(it_comes_after_coyote_time_and_before_an_air_jump),
          TEST(it_is_held_and_cut_as_any_jump_is), TEST(a_dash_ends_the_lock),
          TEST(steering_into_a_wall_caps_the_fall))
