#include "game/errands.h"

#include "game/footing.h"

enum { UP_OR_DOWN = BUTTON_UP | BUTTON_DOWN, LEFT_OR_RIGHT = BUTTON_LEFT | BUTTON_RIGHT };

static Run follow(Walker *walker, const Habits *habits) {
    const Run whole = ITEM(walker->script, walker->next_run);
    const Run run = {.ticks =
                         min_int(whole.ticks - walker->ticks_into_run, (int32_t)ceil(habits->pace)),
                     .buttons = whole.buttons};

    walker->ticks_into_run += run.ticks;
    if (walker->ticks_into_run == whole.ticks) {
        walker->ticks_into_run = 0;
        if (++walker->next_run == walker->script->count) walker_begin(walker, ERRAND_ROAM);
    }
    return run;
}

// Presses one of the game's extras, if it may. Some games aim them with up and down.
static Buttons with_extra(Walker *walker, Habits *habits, const Moment *now, Buttons buttons) {
    Buttons extras = habits->buttons & ~(Buttons)FREE_BUTTONS & ~now->beat.run.buttons;
    if (!extras || walker->extras == 0) return buttons;
    walker->extras--;

    for (int32_t skipped = random_int(&habits->random, 0, __builtin_popcount(extras) - 1);
         skipped > 0; skipped--)
        extras &= extras - 1;
    buttons |= extras & -extras;

    if (!(habits->buttons & UP_OR_DOWN) || !habits_chance(habits, 78)) return buttons;
    if (habits_chance(habits, 35)) buttons &= ~(Buttons)LEFT_OR_RIGHT;
    return buttons | (habits_chance(habits, 90) ? BUTTON_UP : BUTTON_DOWN);
}

// Any extra but a dash may be one to hold, such as a run or a glide.
static Buttons extras_kept(Habits *habits, const Moment *now) {
    const Buttons held = now->beat.run.buttons & ~(Buttons)(FREE_BUTTONS | BUTTON_DASH);
    return held && habits_chance(habits, 85) ? held : 0;
}

// A jump is mostly held while it rises, and must be let go before the next.
static double chance_of_jump(const Moment *now) {
    const bool held = now->beat.run.buttons & BUTTON_JUMP;
    if (now->stance != STANCE_AIRBORNE) return held ? 10 : 35;
    if (now->vy < 0) return held ? 85 : 25;
    return held ? 20 : 50;
}

static Run roam(Walker *walker, Habits *habits, const Moment *now) {
    const Run run = {.ticks = habits_ticks(habits, 0.2, 1.3)};
    const Buttons up_or_down = now->beat.run.buttons & UP_OR_DOWN;
    if (up_or_down && now->stance == STANCE_HELD && now->vy != 0 && habits_chance(habits, 90))
        return (Run){.ticks = 2 * run.ticks, .buttons = up_or_down};

    if (walker->heading == 0 || habits_chance(habits, 12))
        walker->heading = habits_chance(habits, 50) ? 1 : -1;
    Buttons buttons = extras_kept(habits, now);
    if (habits_chance(habits, 85)) buttons |= buttons_toward(walker->heading);
    if (habits_chance(habits, chance_of_jump(now))) buttons |= BUTTON_JUMP;

    const bool at_ladder = grid_at(habits->grid, footing_tile(habits->grid, &now->beat.seen)) &
                           (TILE_LADDER | TILE_PORTAL | TILE_UNMODELLED);
    if (habits_chance(habits, now->stance == STANCE_AIRBORNE ? 35 : 12))
        buttons = with_extra(walker, habits, now, buttons);
    else if ((habits->buttons & UP_OR_DOWN) && habits_chance(habits, at_ladder ? 70 : 15))
        buttons = (habits_chance(habits, 50) ? buttons : 0) |
                  (habits_chance(habits, 70) ? BUTTON_UP : BUTTON_DOWN);
    return (Run){.ticks = run.ticks, .buttons = buttons};
}

static Run leap(Walker *walker, Habits *habits, const Moment *now) {
    const Buttons onward = buttons_toward(walker->heading) | extras_kept(habits, now);
    const bool holds_jump = now->beat.run.buttons & BUTTON_JUMP;
    Run run = {.ticks = habits_ticks(habits, 0.3, 0.7), .buttons = onward};

    if (walker->runs == 0) {
        if (walker->jump_runs > 0) run.buttons |= BUTTON_JUMP;
        if (habits_chance(habits, 10)) run.buttons = with_extra(walker, habits, now, run.buttons);
        return run;
    }
    if (holds_jump && now->vy <= 0 && walker->runs < walker->jump_runs) run.buttons |= BUTTON_JUMP;
    if (now->vy < -0.5 / habits->pace) return run;

    const bool is_safe = footing_lies_below(habits->grid, &now->beat.seen);
    if (is_safe && walker->has_left_floor && habits_chance(habits, 22))
        run.buttons &= ~(Buttons)LEFT_OR_RIGHT;
    if (now->ticks - now->extra_tick < 1.5 * habits->pace) return run;

    // The game may have a second jump, or one from a wall.
    if (habits_chance(habits, is_safe ? 8 : 75))
        run.buttons = with_extra(walker, habits, now, run.buttons);
    if (!holds_jump && habits_chance(habits, 40)) run.buttons |= BUTTON_JUMP;
    return run;
}

static Run approach(Walker *walker, Habits *habits, const Moment *now) {
    const double left = (walker->launch - now->beat.seen.x) * walker->heading;
    const bool is_stopped = walker->runs > 1 && now->vx * walker->heading <= 0;
    const int32_t ticks = is_stopped ? 0 : (int32_t)(min_real(left, 2) * habits->pace);
    if (ticks > 0 || (now->beat.run.buttons & BUTTON_JUMP))
        return (Run){.ticks = max_int(ticks, 1),
                     .buttons = buttons_toward(walker->heading) | extras_kept(habits, now)};

    if (walker->leads) {
        walker->leads = false;
        walker->launch = now->beat.seen.x;
        return (Run){.ticks = habits_ticks(habits, 0.2, 0.9),
                     .buttons = with_extra(walker, habits, now, buttons_toward(walker->heading))};
    }

    walker_begin(walker, ERRAND_LEAP);
    return leap(walker, habits, now);
}

static Run choose(Walker *walker, Habits *habits, const Moment *now) {
    switch (walker->errand) {
    case ERRAND_FOLLOW: return follow(walker, habits);
    case ERRAND_APPROACH: return approach(walker, habits, now);
    case ERRAND_LEAP: return leap(walker, habits, now);
    case ERRAND_WAIT: return (Run){.ticks = habits_ticks(habits, 1, 10)};
    case ERRAND_RIDE: return (Run){.ticks = habits_ticks(habits, 0.5, walker->runs > 1 ? 2 : 0.5)};
    case ERRAND_ROAM: break;
    }
    return roam(walker, habits, now);
}

Run errands_next_run(Walker *walker, Habits *habits, const Moment *now) {
    Run run = choose(walker, habits, now);
    run.buttons &= habits->buttons;
    return run;
}
