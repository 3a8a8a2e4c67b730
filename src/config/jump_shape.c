// The time fixes the ratio of the speed to gravity. The height grows in step with both, so one
// trial jump in the engine says what to scale them by.
#include "config/jump_shape.h"

#include "engine/step.h"

enum { MOST_RISING_TICKS = 2399 };

static double height_of_full_jump(const Physics *physics) {
    const Grid nothing = {0};
    const World world = world_make(physics, &nothing);
    State state = {.motion = controller_at_rest(&world)};
    controller_set_grounded(&world, &state.motion, true);

    double top = 0;
    do {
        top = state.y;
        step_in_open_air(&world, &state, BUTTON_JUMP);
    } while (state.y < top);
    return -top;
}

const char *jump_shape_solve(JumpShape shape, Physics *physics) {
    if (shape.height == 0) return NULL;

    const double ticks = shape.time * physics->tick_rate;
    if (ticks < 1) return "`jump_time` is under one tick";
    if (ticks > MOST_RISING_TICKS)
        return "a jump would rise for 2,400 ticks or more; `jump_time` is in seconds, not frames";
    if (ticks + 1e-9 < physics->jump_hold_ticks)
        return "`jump_time` is shorter than `jump_hold_ticks`, for which the jump keeps rising";

    // The last tick of the rise keeps half of what gravity takes in one, so that rounding cannot
    // move the apex to another. With no hold, gravity then comes to the usual 2h / t².
    const int32_t free_ticks = max_int(physics->jump_hold_ticks, !physics->takeoff_gravity);
    physics->gravity = physics->tick_rate;
    physics->jump_speed = ticks - free_ticks + 0.5;

    const double scale = shape.height / height_of_full_jump(physics);
    physics->gravity *= scale;
    physics->jump_speed *= scale;
    return NULL;
}
