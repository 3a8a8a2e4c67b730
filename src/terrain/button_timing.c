#include "terrain/button_timing.h"

// The next dash or air jump, if its time has come.
static Buttons boost(const Timing *timing, Clock *clock, const State *state, Buttons allowed) {
    const bool first = clock->dashes + clock->air_jumps == 0;
    const bool due = first ? clock->tick >= timing->boost_at : clock->falling > timing->boost_wait;
    if (!due) return 0;

    const Motion *motion = &state->motion;
    const bool has_dash =
        (allowed & BUTTON_DASH) && clock->dashes < timing->dashes && motion->sp > 0;
    const bool has_jump = (allowed & BUTTON_JUMP) && clock->air_jumps < timing->air_jumps &&
                          controller_can_jump(motion);

    if (has_dash && (timing->dashes_first || !has_jump)) {
        if (!controller_can_dash(motion) || (state->held & BUTTON_DASH)) return 0;
        clock->dashes++;
        clock->falling = 0;
        return BUTTON_DASH;
    }

    if (!has_jump) return 0;
    if (state->held & BUTTON_JUMP) { // it must be let go before it can be pressed
        clock->jumped_at = -NEVER;
        return 0;
    }
    clock->air_jumps++;
    clock->falling = 0;
    return BUTTON_JUMP;
}

Buttons button_timing_next(const Timing *timing, Clock *clock, const State *state,
                           Buttons allowed) {
    const bool falling = state->motion.vy >= 0 && !controller_is_dashing(&state->motion);
    clock->falling = falling ? clock->falling + 1 : 0;

    Buttons buttons = timing->lead_dash && clock->tick == 0 ? BUTTON_DASH : 0;
    const bool launched = clock->tick > timing->jump_at || timing->jump_at == NEVER;
    if (clock->tick == timing->jump_at)
        buttons |= BUTTON_JUMP;
    else if (!buttons && launched)
        buttons = boost(timing, clock, state, allowed);

    if (buttons & BUTTON_JUMP)
        clock->jumped_at = clock->tick;
    else if (state->motion.can_cut && clock->tick - clock->jumped_at < timing->hold)
        buttons |= BUTTON_JUMP;

    clock->tick++;
    return buttons;
}
