// How the keys of the moves are read and merged.
#include <math.h>

#include "support/random_levels.h"

// Of `later` as an override over `earlier`.
static Physics merged(const char *earlier, const char *later) {
    const Config *config = config_of(
        text_format(arena, "physics: {%s}\noverrides: {files: a, physics: {%s}}", earlier, later));
    assert_int_equal(config->failures.count, 0);
    return config_resolve(arena, config, (LevelId){"/game/a", 1, NULL}, &(Failures){0})->physics;
}

static const char EVERY_KEY[] =
    "air_speed: 101, ground_brake: 102, air_brake: 103, turn_accel: 104, ground_friction: 0.9, "
    "air_friction: 0.95, release_speed: 105, jump_hold_ticks: 6, drop_through: true, "
    "climb_speed: 106, spring_speed: 107, wall_slide: 108, dash: {pool: none, refill: ground}, "
    "wall_jump: {speed: 109, push: 110, lock_ticks: 7}";

static void each_key_reaches_its_field(void **state) {
    const Physics p = merged(EVERY_KEY, "");
    assert_true(p.air_speed == 101 && p.ground_brake == 102 && p.air_brake == 103);
    assert_true(p.turn_accel == 104 && p.ground_friction == 0.9 && p.air_friction == 0.95);
    assert_true(p.release_speed == 105 && p.jump_hold_ticks == 6 && p.drop_through);
    assert_true(p.climb_speed == 106 && p.spring_speed == 107 && p.wall_slide == 108);
    assert_true(p.wall_jump.speed == 109 && p.wall_jump.push == 110 && p.wall_jump.lock_ticks == 7);
    assert_true(p.has_air_brake && p.has_release_speed);
    assert_true(p.dash.free && p.dash.pool == 1 && p.dash.ground_refill);
}

static void each_key_is_turned_off_without_a_trace(void **state) {
    const Physics off =
        merged(EVERY_KEY, "air_speed: none, ground_brake: none, air_brake: none, turn_accel: none, "
                          "ground_friction: none, air_friction: none, release_speed: none, "
                          "jump_hold_ticks: none, drop_through: false, climb_speed: none, "
                          "spring_speed: none, wall_slide: none, wall_jump: none, "
                          "dash: {pool: 3, refill: checkpoint}");
    const Physics plain = merged("", "");
    assert_true(physics_equals(&off, &plain));
}

static void later_keys_merge(void **state) {
    const Physics p = merged(EVERY_KEY, "dash: {ticks: 2}, wall_jump: {push: 0}, jump_cut: 0.5");
    assert_true(p.dash.free && p.dash.ground_refill && p.dash.ticks == 2);
    assert_true(p.wall_jump.speed == 109 && p.wall_jump.push == 0);
    assert_false(p.has_release_speed);
    assert_true(merged("", "release_speed: 0, jump_cut: none").has_release_speed);
}

static void assert_jump(Physics physics, double height, int32_t ticks) {
    int32_t measured = 0;
    assert_true(fabs(envelope_apex(&physics, NEVER, &measured) - height) < 1e-6);
    assert_int_equal(measured, ticks);
}

static void a_jump_has_the_height_and_time_that_it_is_given(void **state) {
    for (int seed = 0; seed < test_cases(200); seed++) {
        Random random = {(uint64_t)seed + 53000};
        const int rate = random_int(&random, 30, 144), ticks = random_int(&random, 8, 60);
        const double height = random_real(&random, 8, 200);
        const char *shape =
            text_format(arena, "jump_height: %.17g, jump_time: %.17g", height, 1.0 * ticks / rate);
        const char *rest =
            text_format(arena, "tick_rate: %d, jump_hold_ticks: %d, takeoff_gravity: %s", rate,
                        seed % 3 ? random_int(&random, 0, ticks) : 0, seed % 2 ? "true" : "false");
        assert_jump(merged(rest, shape), height, ticks);
        test_teardown(NULL);
    }
}

#define SHAPE "jump_height: 48, jump_time: 0.5"

static void the_later_pair_wins(void **state) {
    assert_jump(merged("jump_speed: 300, gravity: 900", SHAPE), 48, 30);
    assert_jump(merged(SHAPE, "jump_height: 64"), 64, 30);
    assert_jump(merged(SHAPE, "tick_rate: 30, jump_hold_ticks: 4"), 48, 15);

    const Physics solved = merged(SHAPE, ""), moon = merged(SHAPE, "gravity: 100");
    assert_true(fabs(solved.gravity - 384) < 1e-9);
    assert_true(moon.gravity == 100 && moon.jump_speed == solved.jump_speed);
}

static void the_presets_jump_as_their_sources_do(void **state) {
    // The sum of (400 - 980 k / 60) / 60 from k = 0 to 24, and of (330 - 5 k) / 60 from 1 to 65.
    assert_jump(config_of("extends: godot")->settings.physics, 85, 25);
    assert_jump(config_of("extends: phaser")->settings.physics, 178.75, 65);

    put_file("a.txt", ".P.G.\n#####\n");
    assert_string_equal(shell("hoplint check a.txt --config godot").err, "");
}

static void envelope_shows_what_is_on(void **state) {
    put_file("moves.yaml", "extends: classic\nlegend: {ladder: H}\nphysics: {gravity: 3600, "
                           "spring_speed: 600, wall_jump: {speed: 480, push: 9}, "
                           "release_speed: 100}");
    const char *out = shell("hoplint envelope --config moves.yaml").out;
    assert_contains(out, "Spring: 45.00 px (2.81 tiles), with its apex on tick 9\n"
                         "Wall jump: 28.00 px (1.75 tiles), with its apex on tick 7\n"
                         "Climbing: 70.00 px a second (4.38 tiles)\n\nApex by ticks held");
    assert_lacks(shell("hoplint envelope").out, "Climbing");
}

RUN_TESTS(TEST(each_key_reaches_its_field), TEST(each_key_is_turned_off_without_a_trace),
          TEST(later_keys_merge), TEST(a_jump_has_the_height_and_time_that_it_is_given),
          TEST(the_later_pair_wins), TEST(the_presets_jump_as_their_sources_do),
          TEST(envelope_shows_what_is_on))
