// Skyline Run's published measurements, obtained by running the engine with plain button presses.
#include <math.h>

#include "base/number.h"
#include "support/random_levels.h"

static World flat_gap(int gap) {
    Buffer text = {.arena = arena};
    buffer_printf(&text, ".P......%.*s....G\n########%.*s#####\n", gap, "....................", gap,
                  "....................");
    const Level *level = level_of(buffer_text(&text), "");
    return world_make(&level->settings->physics, &level->grid);
}

static double apex(int hold, int *apex_tick) {
    const World world = flat_gap(1);
    State state = step_appear_at(&world, world.grid->spawn);
    const double floor = state.y;
    double top = floor;
    for (int tick = 1; tick <= 40; tick++) {
        state = step(&world, state, tick <= hold ? BUTTON_JUMP : 0);
        if (state.y < top) *apex_tick = tick;
        top = min_real(top, state.y);
    }
    return floor - top;
}

static void full_hold(void **state) {
    int tick = 0;
    assert_true(fabs(apex(40, &tick) - 56) < 0.005);
    assert_int_equal(tick, 14);
}

static void short_holds(void **state) {
    const double published[] = {16.56, 22.42, 27.72, 32.62, 37.02, 40.97};
    for (int hold = 1, tick = 0; hold <= 6; hold++)
        assert_true(fabs(apex(hold, &tick) - published[hold - 1]) < 0.005);
}

// From the edge at full speed, with the jump and the dashes on these ticks; -1 for no dash.
static bool lands(const World *world, int jump, int first, int second) {
    State state = step_appear_at(world, world->grid->spawn);
    state.x = 8 * 16 - 12;
    state.motion.vx = 140;
    for (int tick = 0; tick < 180 && state.status == STATUS_ALIVE; tick++) {
        state = step(world, state,
                     BUTTON_RIGHT | (tick >= jump ? BUTTON_JUMP : 0) |
                         (tick == first || tick == second ? BUTTON_DASH : 0));
        if (state.motion.grounded && state.x > 8 * 16) return true;
    }
    return false;
}

static int widest_gap(int dashes, bool on_ground) {
    for (int gap = 1;; gap++) {
        const World world = flat_gap(gap);
        bool landed = false;
        for (int jump = 0; jump <= 12 && !landed; jump++)
            for (int first = dashes > 0 ? 0 : -1;
                 first <= (dashes > 0 ? (on_ground ? jump : 45) : -1) && !landed; first++)
                for (int second = dashes > 1 ? first + 2 : -1;
                     second <= (dashes > 1 ? 70 : -1) && !landed; second++)
                    landed = lands(&world, jump, first, second);
        if (!landed) return gap - 1;
    }
}

static void widest_flat_gaps(void **state) {
    assert_int_equal(widest_gap(0, false), 5);
    assert_int_equal(widest_gap(1, false), 8);
    assert_int_equal(widest_gap(2, false), 11);
}

static void ground_dash_jump(void **state) {
    assert_int_equal(widest_gap(1, true), 7);
}

static void wider_gaps_are_proved_impossible(void **state) {
    for (int dashes = 0; dashes <= 2; dashes++) {
        World world = flat_gap(5 + 3 * dashes);
        world.physics.dash.pool = dashes;
        assert_int_equal(verdict_judge(arena, envelopes, &world, false)->verdict,
                         VERDICT_COMPLETABLE);
        world.grid = flat_gap(6 + 3 * dashes).grid;
        assert_int_equal(verdict_judge(arena, envelopes, &world, false)->verdict,
                         VERDICT_UNREACHABLE_GOAL);
    }
}

RUN_TESTS(TEST(full_hold), TEST(short_holds), TEST(widest_flat_gaps), TEST(ground_dash_jump),
          TEST(wider_gaps_are_proved_impossible))
