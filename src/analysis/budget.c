#include "analysis/budget.h"

#include "base/number.h"

enum { FULL_TANK = 24000000 };

// 1 for a level of a screen or two at 60 ticks a second.
static double scale_of(const Terrain *terrain) {
    const Physics *physics = &terrain->world.physics;
    const Grid *grid = terrain->world.grid;
    const double size = max_real(terrain->places.count / 24.0, grid->width / 200.0);
    const double ticks_rising = physics->jump_speed / physics->gravity * physics->tick_rate;
    const double ticks_a_tile = physics->tile.width / physics->run_speed * physics->tick_rate;
    return max_real(size, 1) * max_real(max_real(ticks_rising / 15, ticks_a_tile / 7), 1);
}

static double steps_wanted(const Terrain *terrain, int32_t stage) {
    static const double STEPS[STAGES] = {5e3, 6e4, 2e6}, CEILING[STAGES] = {2e6, 6e6, 10e6};
    return min_real(STEPS[stage] * scale_of(terrain), CEILING[stage]);
}

static double fuel_to_spare(const Terrain *terrain) {
    return max_real((double)*terrain->fuel / 2, 1000);
}

int64_t budget_steps(const Terrain *terrain, int32_t stage) {
    return (int64_t)min_real(steps_wanted(terrain, stage), fuel_to_spare(terrain));
}

int64_t budget_tour(const Terrain *terrain, int32_t stage) {
    return (int64_t)min_real(steps_wanted(terrain, stage > 0 ? STAGES - 1 : 1) * (stage + 1),
                             fuel_to_spare(terrain));
}

BoundOptions budget_bound(const Terrain *terrain, int32_t stage) {
    const double ticks = min_real(4e6 * scale_of(terrain), 12e6);
    return (BoundOptions){.precision = stage,
                          .max_ticks = (int64_t)min_real(ticks, fuel_to_spare(terrain))};
}

void budget_fill(const Terrain *terrain) {
    *terrain->fuel = FULL_TANK;
}

void budget_spend(const Terrain *terrain, int64_t work) {
    *terrain->fuel -= work;
}

bool budget_is_short(const Terrain *terrain, int32_t stage) {
    return fuel_to_spare(terrain) < steps_wanted(terrain, stage);
}
