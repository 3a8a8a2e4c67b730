#include "game/moment.h"

#include <math.h>

#include "base/table.h"
#include "game/footing.h"

Moment moment_first(const Grid *grid, const Guide *guide, Sighting start) {
    return (Moment){.parent = NONE,
                    .beat.seen = start,
                    .extra_tick = INT32_MIN / 2, // long ago
                    .stance = footing_is_firm(grid, &start) ? STANCE_STANDING : STANCE_HELD,
                    .distance = guide_distance(guide, &start, 0, TOWARD_WIN),
                    .item_distance = guide_distance(guide, &start, 0, TOWARD_ITEM),
                    .niche = NONE};
}

// A dash is level too, and a fall at top speed is steady, but seldom slower than running.
static Stance stance_of(const Grid *grid, const Moment *before, const Moment *moment, double pace) {
    const double slight = 0.01 / pace;
    if (moment->vy > -slight && footing_is_firm(grid, &moment->beat.seen)) return STANCE_STANDING;
    if (moment->ticks - moment->extra_tick < 2 * pace) return STANCE_AIRBORNE;

    const bool is_steady = fabs(moment->vy - before->vy) < slight && fabs(moment->vy) < 0.8 / pace;
    const bool may_be_apex = before->stance == STANCE_AIRBORNE && before->vy < 0;
    return (moment->vy == 0 && !may_be_apex) || is_steady ? STANCE_HELD : STANCE_AIRBORNE;
}

Moment moment_after(const Grid *grid, const Guide *guide, const Moment *before, Beat beat,
                    double pace) {
    const Sighting *from = &before->beat.seen, *to = &beat.seen;
    const bool presses_extra =
        beat.run.buttons & ~before->beat.run.buttons & ~(Buttons)FREE_BUTTONS;

    Moment moment = {.parent = NONE,
                     .beat = beat,
                     .ticks = before->ticks + beat.run.ticks,
                     .extras = before->extras + presses_extra,
                     .extra_tick = presses_extra ? before->ticks : before->extra_tick,
                     .vx = (to->x - from->x) / beat.run.ticks,
                     .vy = (to->y - from->y) / beat.run.ticks,
                     .haul = guide_haul_after(guide, from, to, before->haul),
                     .niche = NONE};
    moment.stance = stance_of(grid, before, &moment, pace);
    moment.distance = guide_distance(guide, to, moment.haul, TOWARD_WIN);
    moment.item_distance = guide_distance(guide, to, moment.haul, TOWARD_ITEM);
    if (!beat.run.buttons && fabs(to->x - from->x) + fabs(to->y - from->y) < 0.01)
        moment.waited = before->waited + beat.run.ticks;
    return moment;
}
