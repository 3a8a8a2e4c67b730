// A yes gets to its tile in the real level, and random play never gets to a tile with a no.
#include "analysis/destination.h"
#include "engine/replay.h"
#include "support/move_levels.h"

static bool is_at(const World *world, const State *state, const Destination *destination) {
    const Cell tile = destination->tile;
    const Box box = world_box(world, state->x, state->y);
    if (tile.column < box.left || tile.column > box.right) return false;
    if (destination->is_floor) return state->motion.grounded && box.bottom + 1 == tile.row;
    return box.top <= tile.row && tile.row <= box.bottom;
}

static void check_yes(const World *world, const Destination *destination) {
    const Script *script = &destination->way.route.script;
    Replay replay = replay_start(arena, world, script);
    const Status status = replay_finish(&replay);
    const Tiles tiles = grid_at(world->grid, destination->tile);

    assert_int_equal(replay.tick, script_ticks(script));
    assert_true(status != STATUS_DEAD || (tiles & TILE_HAZARD));
    assert_true(is_at(world, &replay.state, destination) || (tiles & TILE_PORTAL));
}

static void check_no(Random *random, const World *world, const Destination *destination) {
    for (int32_t life = 0; life < 30; life++) {
        State state = step_spawn(arena, world);
        Masher masher = {.random = random, .climbs = true};
        for (int32_t tick = 0; tick < 600 && state.status == STATUS_ALIVE; tick++) {
            step_advance(world, &state, mash(&masher, &world->physics));
            assert_false(state.status != STATUS_DEAD && is_at(world, &state, destination));
        }
    }
}

static Cell random_tile(Random *random, const Grid *grid, bool floor) {
    const Cells floors = grid_find(arena, grid, TILE_FLOOR);
    if (floor && floors.count > 0) return floors.items[random_int(random, 0, floors.count - 1)];
    return grid_cell(grid, random_int(random, 0, grid->width * grid->height - 1));
}

static void answers_hold(void **state) {
    Random random = {5};
    int32_t counts[DESTINATION_NO_ROOM + 1] = {0};
    for (int32_t round = 0; round < test_cases(78); round++) {
        const Physics physics = round % 3 ? skyline_physics() : random_physics(&random);
        World world = world_make(&physics, random_grid(&random, &physics));
        if (round % 2) world = with_moves(&random, &world, round / 2 % MOVE_TURNS);

        const Cell tile = random_tile(&random, world.grid, random_percent(&random, 50));
        const Destination destination = destination_find(arena, envelopes, &world, false, tile);
        counts[destination.answer]++;
        if (destination.answer == DESTINATION_REACHED)
            check_yes(&world, &destination);
        else if (destination.answer != DESTINATION_UNDECIDED)
            check_no(&random, &world, &destination);
    }

    print_message("%d reached, %d unreachable, %d undecided\n", counts[DESTINATION_REACHED],
                  counts[DESTINATION_UNREACHABLE], counts[DESTINATION_UNDECIDED]);
    assert_true(counts[DESTINATION_REACHED] > 5 * counts[DESTINATION_UNDECIDED]);
    assert_true(counts[DESTINATION_UNREACHABLE] > 0);
}

RUN_TESTS(TEST(answers_hold))
