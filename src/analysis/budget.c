#include "analysis/budget.h"

enum { TOTAL = 24000000 };

// Past the first scale, the total and the ceilings grow with the level, up to so many times.
enum { LARGE_SCALE = 100, MOST_GROWTH = 8 };

static double growth(const Budget *budget) {
    return clamp_real(budget->scale / LARGE_SCALE, 1, MOST_GROWTH);
}

Budget budget_for(const Terrain *terrain) {
    const Physics *physics = &terrain->world.physics;
    const Grid *grid = terrain->world.grid;
    const double cuts = grid_cuts(grid).across;
    const double size = max_real(terrain->places.count / 24.0, grid->width / cuts / 200);

    const double ticks_rising = physics->jump_speed / physics->gravity * physics->tick_rate;
    const double ticks_a_tile =
        cuts * physics->tile.width / physics->run_speed * physics->tick_rate;
    const double slowness = max_real(max_real(ticks_rising / 15, ticks_a_tile / 7), 1);
    return (Budget){.scale = max_real(size, 1) * slowness, .slowness = slowness, .grid = grid};
}

static double steps_wanted(const Budget *budget, int32_t stage) {
    static const double STEPS[STAGES] = {5e3, 6e4, 2e6}, CEILING[STAGES] = {2e6, 6e6, 10e6};
    return min_real(STEPS[stage] * budget->scale, CEILING[stage] * growth(budget));
}

static double to_spare(const Budget *budget) {
    if (grid_is_abandoned(budget->grid)) return 1;
    return max_real((TOTAL * growth(budget) - (double)budget->spent) / 2, 1000);
}

int64_t budget_steps(const Budget *budget, int32_t stage) {
    return (int64_t)min_real(steps_wanted(budget, stage), to_spare(budget));
}

int64_t budget_tour(const Budget *budget, int32_t stage) {
    const double wanted = steps_wanted(budget, stage > 0 ? STAGES - 1 : 1) * (stage + 1);
    return (int64_t)min_real(wanted, to_spare(budget));
}

BoundOptions budget_bound(Budget *budget, int32_t stage) {
    const double wanted = min_real(4e6 * budget->scale, 12e6);
    return (BoundOptions){.precision = stage,
                          .max_ticks = (int64_t)min_real(wanted, to_spare(budget)),
                          .meter = &budget->spent};
}

bool budget_is_small(const Budget *budget) {
    return budget->scale < 2;
}

bool budget_is_spent(const Budget *budget) {
    return (double)budget->spent >= TOTAL * growth(budget) || grid_is_abandoned(budget->grid);
}

bool budget_is_short(const Budget *budget, int32_t stage) {
    return to_spare(budget) < steps_wanted(budget, stage);
}
