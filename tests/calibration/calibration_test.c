// Fits to recordings of the engine itself, whose physics are known.
#include "calibration/account.h"
#include "engine/replay.h"
#include "support/recordings.h"

static const char ROOM[] = "########################\n"
                           "#......................#\n"
                           "#......................#\n"
                           "#......................#\n"
                           "#.........####.........#\n"
                           "#......................#\n"
                           "#####..................#\n"
                           "#.......P.......##.....#\n"
                           "########################\n";

static const char GAME[] =
    "extends: classic\n"
    "physics: {run_speed: 150, ground_accel: 900, air_accel: 600, ground_brake: 1500,\n"
    "  gravity: 1260, jump_speed: 360, takeoff_gravity: false, jump_cut: 0.5, max_fall: 300,\n"
    "  hitbox: [10, 15]}\n";

static World world_of(const char *settings) {
    return level_world(level_of(ROOM, settings));
}

static Trace trace_of(const World *world, const char *inputs) {
    Script script;
    assert_true(script_parse(arena, slice_of(inputs), &script, &(Problem){0}));
    Trace trace = {.name = "play.csv"};
    for (Replay replay = replay_start(arena, world, &script); replay_tick(&replay);)
        PUSH(arena, &trace.ticks,
             (TraceTick){replay.state.x, replay.state.y, replay.state.held, replay.tick + 1});
    return trace;
}

static const Calibration *fit_to(const World *world, Trace trace) {
    const Evidence evidence = recorded_evidence(world, trace);
    return calibration_fit(arena, &evidence, NULL);
}

static const char *yaml_of(const Calibration *calibration) {
    Buffer out = {.arena = arena};
    account_write_fit(&out, calibration);
    return buffer_text(&out);
}

static const Calibration *check_under(const Calibration *fit, const char *settings) {
    const Config *config = config_of(settings);
    assert_int_equal(config->failures.count, 0);
    const Evidence evidence =
        evidence_gather(arena, &config->settings.physics, fit->evidence.grid, fit->evidence.traces);
    return calibration_check(arena, &evidence);
}

static void random_physics_are_followed_and_can_be_pasted(void **state) {
    static const char *const PRESETS[] = {"skyline", "classic", "godot", "phaser"};
    const int games = test_cases(8);
    int followed = 0;
    for (int game = 0; game < games; game++) {
        Random random = {game};
        Physics physics = recorded_physics(&random);
        const Grid *room = recorded_room(&random, &physics);
        const World world = world_make(&physics, room);
        const bool whole_pixels = game % 2;
        const Calibration *fit = fit_to(&world, recorded_play(&random, &world, 300, whole_pixels));
        if (fit->match.error > (whole_pixels ? 2 : 1)) continue;

        followed++;
        const char *settings =
            text_format(arena, "extends: %s\n%s", PRESETS[game / 2 % 4], yaml_of(fit));
        assert_true(check_under(fit, settings)->match.error == fit->match.error);
    }
    assert_true(followed >= games * 0.9);
}

static void the_games_own_numbers_come_back_and_no_others(void **state) {
    const World world = world_of(GAME);
    const Trace trace = recorded_play(&(Random){1}, &world, 900, false);
    const char *yaml = yaml_of(fit_to(&world, trace));
    assert_contains(yaml, "  run_speed: 150\n  ground_accel: 900\n  air_accel: 600\n"
                          "  ground_brake: 1500\n");
    assert_contains(yaml, "  gravity: 1260\n  max_fall: 300\n  jump_speed: 360\n  jump_cut: 0.5\n"
                          "  takeoff_gravity: false\n");
    assert_contains(yaml, "  dash: none\n");
    assert_lacks(yaml, "friction:");
    assert_string_equal(yaml, yaml_of(fit_to(&world, trace)));
}

static void what_was_not_recorded_is_not_called_measured(void **state) {
    const World world = world_of(GAME);
    const Calibration *fit = fit_to(&world, trace_of(&world, "5. 30R 20."));
    static const Key OPEN[] = {KEY_WIDTH,     KEY_HEIGHT,     KEY_GRAVITY,        KEY_JUMP_SPEED,
                               KEY_AIR_ACCEL, KEY_JUMP_CUT,   KEY_COYOTE_TICKS,   KEY_MAX_FALL,
                               KEY_AIR_JUMPS, KEY_DASH_SPEED, KEY_WALL_JUMP_SPEED};
    for (int i = 0; i < COUNT_OF(OPEN); i++)
        assert_int_equal(fit->keys[OPEN[i]].certainty, CERTAINTY_NONE);

    const char *yaml = yaml_of(fit);
    assert_contains(yaml, "  run_speed: 150\n  ground_accel: 900\n");
    assert_contains(yaml, "  gravity: 2080              # not measured: as in the settings\n");
    assert_contains(yaml, "#   hitbox.height: jump into a ceiling\n");
}

static void settings_that_the_level_cannot_show_are_kept(void **state) {
    const World world = world_of(GAME);
    Evidence evidence = recorded_evidence(&world, trace_of(&world, "5. 30R 20."));
    evidence.settings = &config_of("extends: godot\nphysics: {climb_speed: 55, drop_through: true,"
                                   " hazard_inset: 2, edges: {top: wall}}")
                             ->settings.physics;

    const char *yaml = yaml_of(calibration_fit(arena, &evidence, NULL));
    const Physics pasted = config_of(yaml)->settings.physics;
    assert_true(pasted.climb_speed == 55 && pasted.drop_through && !pasted.takeoff_gravity);
    assert_true(pasted.hazard_inset[SIDE_LEFT] == 2 && pasted.edges[SIDE_TOP] == EDGE_WALL);
    assert_contains(yaml, "  climb_speed: 55            # not measured: as in the settings\n");
}

static void one_wall_does_not_measure_the_hitbox(void **state) {
    const World world = world_of(GAME);
    const Calibration *one = fit_to(&world, trace_of(&world, "80R"));
    assert_int_not_equal(one->keys[KEY_WIDTH].certainty, CERTAINTY_MEASURED);

    const Calibration *both = fit_to(&world, trace_of(&world, "80R 130L"));
    assert_int_equal(both->keys[KEY_WIDTH].certainty, CERTAINTY_MEASURED);
    assert_true(both->physics.hitbox.width == 10);
}

static void a_move_that_no_physics_has_is_found_at_its_tick(void **state) {
    const World world = world_of(GAME);
    Trace trace = trace_of(&world, "20R 30RJ 20L 30. 20R 40.");
    for (int i = 90; i < trace.ticks.count; i++)
        trace.ticks.items[i].y -= 20;

    const Calibration *fit = fit_to(&world, trace);
    assert_false(calibration_holds(fit));
    const Failure failure = account_failure(arena, fit, true);
    assert_contains(failure.message, "no physics fits from tick 91:");
    assert_int_equal(failure.start.line, 92);
    assert_contains(yaml_of(fit), "  run_speed: 150\n");
}

static void positions_from_before_their_ticks_are_named_as_the_cause(void **state) {
    const World world = world_of(GAME);
    Trace trace = trace_of(&world, "10. 40J 10.");
    for (int i = trace.ticks.count - 1; i > 0; i--)
        trace.ticks.items[i].y = trace.ticks.items[i - 1].y;

    const Calibration recorded = {.evidence = recorded_evidence(&world, trace)};
    const Calibration *check = check_under(&recorded, GAME);
    assert_false(calibration_holds(check));
    assert_contains(account_failure(arena, check, false).help, "a tick after its button");
}

static void a_check_allows_for_the_spawn_but_not_for_drift(void **state) {
    const World world = world_of(GAME);
    Trace trace = {.name = "play.csv"};
    State player = step_spawn(arena, &world);
    player.x -= 5;
    for (int i = 0; i < 200; i++) {
        const Buttons buttons =
            (i < 90 ? BUTTON_RIGHT : BUTTON_LEFT) | (i % 100 > 70 ? BUTTON_JUMP : 0);
        player = step(&world, player, buttons);
        PUSH(arena, &trace.ticks, (TraceTick){player.x + 100, -player.y, buttons, i + 2});
    }

    const Calibration fit = {.evidence = recorded_evidence(&world, trace)};
    assert_true(check_under(&fit, GAME)->match.error < 0.01);
    const char *slower = text_format(arena, "%.*s140%s", (int)(strstr(GAME, "150") - GAME), GAME,
                                     strstr(GAME, "150") + 3);
    assert_false(calibration_holds(check_under(&fit, slower)));
}

static void every_key_survives_the_way_through_a_guess(void **state) {
    Random random = {7};
    for (int i = 0; i < test_cases(200); i++) {
        const Physics physics = recorded_physics(&random);
        const Guess guess = unknowns_of(&physics);
        Physics other = recorded_physics(&random);
        other.tile = physics.tile;
        other.tick_rate = physics.tick_rate;
        const Physics back = unknowns_physics(&guess, &other);
        assert_true(physics_equals(&physics, &back));
    }
}

RUN_TESTS(TEST(random_physics_are_followed_and_can_be_pasted),
          TEST(the_games_own_numbers_come_back_and_no_others),
          TEST(what_was_not_recorded_is_not_called_measured),
          TEST(settings_that_the_level_cannot_show_are_kept),
          TEST(one_wall_does_not_measure_the_hitbox),
          TEST(a_move_that_no_physics_has_is_found_at_its_tick),
          TEST(positions_from_before_their_ticks_are_named_as_the_cause),
          TEST(a_check_allows_for_the_spawn_but_not_for_drift),
          TEST(every_key_survives_the_way_through_a_guess))
