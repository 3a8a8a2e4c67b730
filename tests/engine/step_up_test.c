// `step_up`: what the player is lifted onto, and what not.
#include "support/support.h"

static const char STAIRS[] = ".......G\n"
                             "......##\n"
                             ".P..####\n"
                             "########\n";

static World world_with(const char *text, int step_up) {
    return level_world(
        level_of(text, text_format(arena, "extends: classic\nphysics: {step_up: %d}", step_up)));
}

static void stairs_are_walked_without_a_jump(void **state) {
    const World enough = world_with(STAIRS, 16), too_little = world_with(STAIRS, 15);
    assert_true(wins(&enough, "60R"));
    assert_false(wins(&too_little, "200R"));
}

static void a_step_costs_no_speed(void **state) {
    const World stairs = world_with(STAIRS, 16), flat = world_with(".P.....G\n########\n", 0);
    State climbing = step_spawn(arena, &stairs), walking = step_spawn(arena, &flat);
    for (int tick = 0; tick < 35; tick++) {
        step_advance(&stairs, &climbing, BUTTON_RIGHT);
        step_advance(&flat, &walking, BUTTON_RIGHT);
        assert_true(climbing.x == walking.x && climbing.motion.grounded);
    }
}

static void there_must_be_room_above_the_step_and_the_player(void **state) {
    const World over_step = world_with("....#...\n.P..#..G\n########\n", 16);
    const World over_player = world_with("####....\n.P..#..G\n########\n", 16);
    assert_false(wins(&over_step, "200R"));
    assert_false(wins(&over_player, "200R"));
}

// The jump rises 56 px, and the ledge is 64 px up.
static void it_works_in_the_air(void **state) {
    const char *ledge = "..........G\n.....######\n.....######\n.....######\n.P...######\n"
                        "###########\n";
    assert_int_equal(study_of(ledge, "extends: classic\nphysics: {step_up: 9}")->verdict,
                     VERDICT_COMPLETABLE);
    assert_int_equal(study_of(ledge, "extends: classic\nphysics: {step_up: 6}")->verdict,
                     VERDICT_UNREACHABLE_GOAL);
}

RUN_TESTS(TEST(stairs_are_walked_without_a_jump), TEST(a_step_costs_no_speed),
          TEST(there_must_be_room_above_the_step_and_the_player), TEST(it_works_in_the_air))
