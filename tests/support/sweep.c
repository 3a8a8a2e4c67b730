#include "support/sweep.h"

typedef struct {
    const World *world;
    Cell edge, first;
    int last;
} Sweep;

static bool lands(const Sweep *sweep, int jump, int first_dash, int second_dash) {
    const Physics *physics = &sweep->world->physics;
    State state = step_appear_at(sweep->world, (Cell){sweep->edge.column, sweep->edge.row - 1});
    state.x = (sweep->edge.column + 1) * physics->tile.width - physics->hitbox.width;
    state.motion.vx = physics->run_speed;
    bool jumped = false;
    for (int tick = 0; tick < 180 && state.status != STATUS_DEAD; tick++) {
        step_advance(sweep->world, &state,
                     BUTTON_RIGHT | (tick >= jump ? BUTTON_JUMP : 0) |
                         (tick == first_dash || tick == second_dash ? BUTTON_DASH : 0));
        jumped |= state.motion.vy < 0;
        if (!jumped || !state.motion.grounded) continue;
        const Box box = world_box(sweep->world, state.x, state.y);
        if (box.bottom + 1 == sweep->first.row && box.right >= sweep->first.column &&
            box.left <= sweep->last)
            return true;
    }
    return false;
}

int sweep_budget(const World *world, Cell edge, Cell first, int last) {
    const Sweep sweep = {world, edge, first, last};
    const Dash dash = world->physics.dash;
    for (int jump = 0; jump <= 8; jump++)
        if (lands(&sweep, jump, -1, -1)) return 0;
    for (int jump = 0; jump <= 8; jump++)
        for (int tick = 0; tick <= 40; tick++)
            if (lands(&sweep, jump, tick, -1)) return 1;
    for (int jump = 0; jump <= 8; jump++)
        for (int tick = 0; tick <= 19; tick++) {
            const bool cancelled = jump >= tick && jump < tick + dash.ticks;
            const int earliest = (cancelled ? jump : tick + dash.ticks) + dash.cooldown_ticks;
            for (int offset = 0; offset < 20; offset++)
                if (lands(&sweep, jump, tick, earliest + offset)) return 2;
        }
    return -1;
}
