#include <math.h>

#include "engine/replay.h"
#include "support/support.h"

static State play(const char *text, const char *yaml, const char *inputs) {
    const Level *level = level_of(text, yaml);
    const World world = world_make(&level->settings->physics, &level->grid);
    Script script;
    Problem problem;
    assert_true(script_parse(arena, slice_of(inputs), &script, &problem));
    Replay replay = replay_start(arena, &world, &script);
    replay_finish(&replay);
    return replay.state;
}

static void a_checkpoint_refills_only_after_the_dash(void **state) {
    assert_int_equal(play(".PC......\n#########\n", "", "1RD 2R").motion.sp, 2);
    assert_int_equal(play(".P..C....\n#########\n", "", "1RD 7R").motion.sp, 3);
}

static void coyote_time_ends(void **state) {
    const char *ledge = "P.......\n#.......\n........\n........\n........\n";
    assert_false(play(ledge, "", "8R").motion.grounded);
    assert_true(play(ledge, "", "11R 1RJ").motion.vy < 0);
    assert_true(play(ledge, "", "12R 1RJ").motion.vy > 0);
    assert_true(play(ledge, "physics: {air_jumps: 1}", "12R 1RJ").motion.vy < 0);
}

static void one_way_floors_hold_from_above(void **state) {
    const State landed = play("...\n---\n.P.\n###\n", "", "40J");
    assert_true(landed.motion.grounded && landed.y == 2);
}

static void long_moves_do_not_tunnel(void **state) {
    const char *fast = "physics: {run_speed: 6000, ground_accel: none, gravity: 400000, max_fall: "
                       "none, jump_speed: 9000}";
    assert_true(play("P..#......\n##########\n", fast, "3R").x == 36);
    assert_int_equal(play("P..^......\n##########\n", fast, "1R").status, STATUS_DEAD);
    assert_true(play("P\n.\n-\n.\n.\n.\n.\n.\n.\n#\n", fast, "3.").y == 18);
    assert_int_equal(play("P\n.\n^\n.\n.\n.\n.\n.\n.\n#\n", fast, "1.").status, STATUS_DEAD);
}

static void inexact_sizes_stay_grounded_and_clear(void **state) {
    const char *yaml = "physics: {tile: 0.7, hitbox: [0.3, 0.6], run_speed: 6, gravity: 90, "
                       "jump_speed: 20, dash: none}";
    for (int rows = 0; rows < 30; rows++) {
        Buffer text = {.arena = arena};
        for (int i = 0; i < rows; i++)
            buffer_puts(&text, ".\n");
        buffer_printf(&text, "P%.*s#\n%.*s\n", rows, "..............................", rows + 2,
                      "################################");
        const State end = play(buffer_text(&text), yaml, "1J 400R");
        assert_true(end.motion.grounded);
        assert_false(end.touching & TILE_SOLID);
    }
}

static void edges_and_insets(void **state) {
    assert_true(play("P..\n###\n", "", "30L").x == 0);
    assert_int_equal(play("P..\n###\n", "physics: {edges: {left: kill}}", "12L").status,
                     STATUS_DEAD);
    assert_true(play("P..\n###\n", "physics: {edges: {left: open, bottom: wall}}", "60L").x < -100);
    assert_true(play("P..\n###\n", "physics: {edges: {top: wall}}", "1J").y == 0);
    assert_int_equal(play("P..\n###\n", "physics: {edges: {top: kill}}", "9J").status, STATUS_DEAD);
    assert_int_equal(play("P^.\n###\n", "", "3R").status, STATUS_DEAD);
    assert_int_equal(play("P^.\n###\n", "physics: {hazard_inset: [0, 0, 0, 6]}", "3R").status,
                     STATUS_ALIVE);
}

static void gravity_keys(void **state) {
    const char *floor = "P\n#\n";
    assert_true(play(floor, "physics: {takeoff_gravity: false}", "1J").motion.vy == -500);
    assert_true(play(floor, "physics: {jump_cut: none}", "1J 1.").motion.vy ==
                play(floor, "", "2J").motion.vy);
    assert_true(play("P\n.\n.\n#\n", "physics: {fall_gravity: 600}", "2.").motion.vy == 20);
    assert_true(play("P\n.\n.\n#\n", "physics: {max_fall: 50}", "3.").motion.vy == 50);
}

static void scripts_round_trip_and_name_their_faults(void **state) {
    Script script;
    Problem problem;
    assert_true(script_parse(arena, slice_of(" 12R\n2R 14JR 0L 3."), &script, &problem));
    assert_string_equal(script_format(arena, &script), "14R 14RJ 3.");
    const char *const bad[] = {"3R R", "3R 4", "3R 4X", "3R 4.R", "3R 99999999999999999999R"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(script_parse(arena, slice_of(bad[i]), &script, &problem));
        assert_int_equal(problem.range.start, 3);
    }
}

// With sizes that have no exact double, a stop against one side must not overlap the other.
static void a_tight_corridor_holds_the_player(void **state) {
    int walked_in = 0;
    for (int i = 0; i < 200; i++) {
        const double size = 0.8 + i * 0.37;
        const Level *level = level_of(
            "......\n......\n......\n......\n...###\n.P....\n######\n",
            text_format(arena,
                        "extends: classic\nphysics: {tile: [16, %.17g], hitbox: [12, %.17g]}", size,
                        size));
        const World world = world_make(&level->settings->physics, &level->grid);
        State player = step_appear_at(&world, level->grid.spawn);
        for (int tick = 0; tick < 60; tick++) {
            step_advance(&world, &player, BUTTON_RIGHT | (tick > 30 && tick % 2 ? BUTTON_JUMP : 0));
            assert_false(player.touching & TILE_SOLID);
        }
        walked_in += player.x == 84;
    }
    assert_true(walked_in > 50);
}

RUN_TESTS(TEST(a_tight_corridor_holds_the_player), TEST(a_checkpoint_refills_only_after_the_dash),
          TEST(coyote_time_ends), TEST(one_way_floors_hold_from_above),
          TEST(long_moves_do_not_tunnel), TEST(inexact_sizes_stay_grounded_and_clear),
          TEST(edges_and_insets), TEST(gravity_keys),
          TEST(scripts_round_trip_and_name_their_faults))
