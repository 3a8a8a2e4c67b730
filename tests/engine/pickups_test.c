// Pickups are part of a State: each copy keeps its own.
#include "support/random_levels.h"

static void sets_agree_with_plain_arrays(void **state) {
    enum { CELLS = 200, SETS = 3000 };
    Grid grid = grid_make(arena, CELLS, 1);
    for (int cell = 0; cell < CELLS; cell++)
        grid.tiles[cell] = TILE_PICKUP;
    const Pickups *sets[SETS] = {pickups_all(arena, &grid)};
    bool *taken = NEW_ARRAY(arena, bool, SETS *CELLS);

    Random random = {7};
    for (int set = 1; set < SETS; set++) {
        const int from = random_int(&random, max_int(set - 20, 0), set - 1);
        const int cell = random_int(&random, 0, CELLS - 1);
        sets[set] = pickups_take(sets[from], cell);
        memcpy(taken + set * CELLS, taken + from * CELLS, CELLS);
        taken[set * CELLS + cell] = true;
    }

    for (int set = 0; set < SETS; set++) {
        int left = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            assert_int_equal(pickups_hold(sets[set], cell), !taken[set * CELLS + cell]);
            left += !taken[set * CELLS + cell];
        }
        assert_int_equal(pickups_count(sets[set]), left);
    }
}

static State hold(const World *world, State player, Buttons buttons, int ticks) {
    for (; ticks > 0 && player.status == STATUS_ALIVE; ticks--)
        step_advance(world, &player, buttons);
    return player;
}

static void the_engine_ends_a_play_at_its_last_pickup(void **state) {
    const Level *level = level_of("*.P.*\n#####\n", "source: {goal: pickups}");
    const World world = world_make(&level->settings->physics, &level->grid);
    const State start = step_spawn(arena, &world);

    const State left = hold(&world, start, BUTTON_LEFT, 60);
    const State right = hold(&world, start, BUTTON_RIGHT, 60);
    assert_int_equal(left.status, STATUS_ALIVE);
    assert_int_equal(right.status, STATUS_ALIVE);
    assert_int_equal(hold(&world, left, BUTTON_RIGHT, 60).status, STATUS_GOAL);
}

RUN_TESTS(TEST(sets_agree_with_plain_arrays), TEST(the_engine_ends_a_play_at_its_last_pickup))
