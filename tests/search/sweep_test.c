#include "support/random_levels.h"
#include "support/sweep.h"

static Grid *two_platforms(int gap, int rise, int width) {
    enum { ROW = 6 };
    Grid *grid = NEW(arena, Grid);
    *grid = grid_make(arena, 2 * width + gap + 6, 16);
    for (int i = 0; i < width; i++) {
        grid->tiles[grid_index(grid, (Cell){2 + i, ROW})] = TILE_SOLID;
        grid->tiles[grid_index(grid, (Cell){2 + width + gap + i, ROW - rise})] = TILE_SOLID;
    }
    grid->spawn = (Cell){2, ROW - 1};
    grid->tiles[grid_index(grid, grid->spawn)] = TILE_SPAWN;
    grid->tiles[grid_index(grid, (Cell){1 + 2 * width + gap, ROW - rise - 1})] = TILE_GOAL;
    return grid;
}

static void lands_all_that_the_sweep_lands(void **state) {
    const Physics physics = skyline_physics();
    int landed = 0;
    for (int width = 3; width <= 8; width += 5)
        for (int gap = 1; gap <= 12; gap++)
            for (int rise = -6; rise <= 3; rise++) {
                const Grid *grid = two_platforms(gap, rise, width);
                const World world = world_make(&physics, grid);
                const int budget =
                    sweep_budget(&world, (Cell){1 + width, 6}, (Cell){2 + width + gap, 6 - rise},
                                 1 + 2 * width + gap);
                for (int mirrored = 0; budget >= 0 && mirrored < 2; mirrored++) {
                    const World played = world_make(&physics, mirrored ? mirror_grid(grid) : grid);
                    const Route *route = &verdict_judge(arena, envelopes, &played, false)->route;
                    if (route->status != STATUS_GOAL || route->hops.count != 1 ||
                        route->hops.items[0].dashes > budget)
                        fail_msg("gap %d, rise %d, width %d: the sweep lands it with %d", gap, rise,
                                 width, budget);
                    assert_int_equal(route->hops.items[0].hop.gap, gap);
                    assert_int_equal(route->hops.items[0].hop.rise, rise);
                    landed++;
                }
            }
    assert_true(landed > 400);
}

RUN_TESTS(TEST(lands_all_that_the_sweep_lands))
