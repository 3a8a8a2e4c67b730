#include "oracle/budget.h"

#include "base/number.h"

// 1 for a level of a screen or two at 60 ticks a second.
static double scale_of(const Terrain *terrain) {
    const Physics *physics = &terrain->world.physics;
    const Grid *grid = terrain->world.grid;
    const double size = max_real(terrain->places.count / 24.0, grid->width / 200.0);
    const double ticks_rising = physics->jump_speed / physics->gravity * physics->tick_rate;
    const double ticks_a_tile = physics->tile.width / physics->run_speed * physics->tick_rate;
    return max_real(size, 1) * max_real(max_real(ticks_rising / 15, ticks_a_tile / 7), 1);
}

int64_t budget_steps(const Terrain *terrain, int32_t stage) {
    static const double STEPS[STAGES] = {5e3, 6e4, 2e6}, CEILING[STAGES] = {2e6, 6e6, 12e6};
    return (int64_t)min_real(STEPS[stage] * scale_of(terrain), CEILING[stage]);
}

BoundOptions budget_bound(const Terrain *terrain, int32_t stage) {
    return (BoundOptions){.precision = stage,
                          .max_ticks = (int64_t)min_real(4e6 * scale_of(terrain), 12e6)};
}
