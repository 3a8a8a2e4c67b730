// Each tick of a hop is spent rising, falling or dashing, and each of those lasts only so long.
#include "bound/coarse_limits.h"

#include <math.h>

#include "engine/controller.h"

// Speed from a dash that has not faded after so many ticks is taken never to fade.
enum { LONGEST_FADE = 600 };

typedef struct {
    double height;
    int32_t ticks;
} Rise;

static Rise full_jump(const World *world) {
    Motion motion = {.coyote = 1};
    controller_jump(world, &motion);

    Rise rise = {0};
    for (; motion.vy < 0; rise.ticks++) {
        controller_apply_gravity(world, &motion);
        rise.height += max_real(-motion.vy, 0) / world->physics.tick_rate;
    }
    return rise;
}

static double coyote_fall(const World *world) {
    Motion motion = {0};
    double depth = 0;
    for (int32_t tick = 0; tick <= world->physics.coyote_ticks; tick++) {
        controller_apply_gravity(world, &motion);
        depth += motion.vy / world->physics.tick_rate;
    }
    return depth;
}

double coarse_limits_kept_travel(const World *world, double speed) {
    const double top = controller_top_speed(world);
    double extra = 0;
    for (int32_t tick = 0; speed > top; tick++) {
        if (tick == LONGEST_FADE) return INFINITY;
        extra += (speed - top) / world->physics.tick_rate;
        speed = controller_speed_limit(world, speed, false);
    }
    return extra;
}

static int32_t whole_rows(const World *world, double height) {
    return (int32_t)min_real(floor(height / world->down.tile + 1e-6), 1e6);
}

CoarseLimits coarse_limits_of(const World *world, int32_t sp) {
    const Physics *physics = &world->physics;
    const Rise rise = full_jump(world);
    const int32_t jumps = physics->air_jumps + 1;

    // Speed is kept at the start of the hop, and at each jump.
    double top = controller_top_speed(world), kept = 0;
    if (sp > 0) kept = (jumps + 1) * coarse_limits_kept_travel(world, physics->dash.speed);
    if (kept == INFINITY) {
        top = physics->dash.speed;
        kept = 0;
    }

    // A fall from rest takes only so much longer than one at a steady speed. One begins at the
    // start, after each jump and after each dash, and each may end most of the way through a row.
    const double steady = coarse_limits_steady_fall(physics);
    const double ticks_a_row = physics->tile.height / steady * physics->tick_rate;
    const double gathering = steady / (2 * world->per_tick.fall_gravity) + 1;
    const double ticks = jumps * rise.ticks + (1 + jumps + sp) * (gathering + ticks_a_row) + 2;
    const double dashing = sp * physics->dash.ticks * physics->dash.speed / physics->tick_rate;

    // The flood's column changes only when the hitbox has left it. To weave between two columns
    // takes no more than the hitbox's width each time, and the first change may take nothing.
    const double column = min_real(physics->hitbox.width, physics->tile.width) / COARSE_COLUMN;
    const double run_tick = top / physics->tick_rate;
    const int32_t jump_lift = whole_rows(world, rise.height) + 1;

    // Each row that is risen may be fallen again.
    const double per_row = ceil(ticks_a_row * run_tick / column);
    const double travel = (ticks * run_tick + dashing + kept) / column + COARSE_COLUMN + 1 +
                          per_row * jumps * jump_lift;
    return (CoarseLimits){
        .ground_lift = jump_lift - 1,
        .jump_lift = jump_lift,
        .air_lift = physics->air_jumps * jump_lift,
        .coyote_rows = whole_rows(world, coyote_fall(world)) + 1,
        .travel =
            physics->dash.free ? COARSE_ENDLESS : (int32_t)min_real(ceil(travel), COARSE_ENDLESS),
        .travel_per_row = (int32_t)min_real(per_row, COARSE_ENDLESS),
    };
}
