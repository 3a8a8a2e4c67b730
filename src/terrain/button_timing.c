#include "terrain/button_timing.h"

static Buttons boost(const Timing *timing, Clock *clock, const State *state, bool may_dash,
                     bool may_jump) {
    const bool first = clock->dashes + clock->air_jumps == 0;
    if (first ? clock->tick < timing->boost_at : clock->falling <= timing->boost_wait) return 0;
    const bool has_dash = may_dash && clock->dashes < timing->dashes && state->sp > 0;
    const bool has_jump = may_jump && clock->air_jumps < timing->air_jumps &&
                          state->air_jumps_left + state->coyote > 0;
    if (has_dash && (timing->dashes_first || !has_jump)) {
        if (state->dash_left > 0 || state->cooldown > 0 || (state->held & BUTTON_DASH)) return 0;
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

Buttons timing_buttons(const Timing *timing, Clock *clock, const State *state, bool may_dash,
                       bool may_jump) {
    clock->falling = state->vy >= 0 && state->dash_left == 0 ? clock->falling + 1 : 0;
    Buttons buttons = timing->lead_dash && clock->tick == 0 ? BUTTON_DASH : 0;
    if (clock->tick == timing->jump_at)
        buttons |= BUTTON_JUMP;
    else if (!buttons && (clock->tick > timing->jump_at || timing->jump_at == NEVER))
        buttons = boost(timing, clock, state, may_dash, may_jump);
    if (buttons & BUTTON_JUMP)
        clock->jumped_at = clock->tick;
    else if (state->can_cut && clock->tick - clock->jumped_at < timing->hold)
        buttons |= BUTTON_JUMP;
    clock->tick++;
    return buttons;
}
