#include "game/walker.h"

#include <math.h>

#include "game/footing.h"

// `doubt` is from 0, where the guide has led well so far, to 1.
static int32_t choose_heading(Habits *habits, const Moment *now, Appeal appeal, double doubt) {
    const bool keeps_on = now->stance == STANCE_AIRBORNE || appeal == APPEAL_NOVELTY;
    if (keeps_on && now->vx != 0 && habits_chance(habits, 70)) return now->vx > 0 ? 1 : -1;

    const int32_t guided = guide_heading(habits->guide, &now->beat.seen, now->haul,
                                         appeal == APPEAL_ITEM ? TOWARD_ITEM : TOWARD_WIN);
    if (guided != 0 && habits_chance(habits, 95 - 35 * doubt)) return guided;
    return habits_chance(habits, 50) ? 1 : -1;
}

// The leap is mostly from the very end of the floor, which the player overhangs by a little.
static void begin_approach(Walker *walker, Habits *habits, const Moment *now) {
    enum { FARTHEST = 8 };
    Random *random = &habits->random;
    const Sighting *seen = &now->beat.seen;
    double room = now->stance == STANCE_STANDING
                      ? footing_room(habits->grid, seen, walker->heading, FARTHEST)
                      : 0;
    room = habits_chance(habits, 75) ? room + random_real(random, -0.1, 0.9)
                                     : random_real(random, 0, room + 0.5);

    walker_begin(walker, ERRAND_APPROACH);
    walker->leads = walker->extras > 0 && habits_chance(habits, 45);
    walker->launch =
        seen->x + walker->heading * (room - (walker->leads ? random_real(random, 0, 1.5) : 0));
    walker->jump_runs = habits_chance(habits, 75) ? INT32_MAX : random_int(random, 0, 3);
    walker->has_left_floor = false;
}

Walker walker_from(Habits *habits, const Archive *archive, Pick pick) {
    const Moment *now = archive_moment(archive, pick.moment);
    const bool is_airborne = now->stance == STANCE_AIRBORNE;
    const double doubt = pick.tries / (pick.tries + 50.0);

    // Extras may run out, so a hop is first tried without.
    static const int32_t EXTRAS[] = {0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3};
    Walker walker = {.at = pick.moment, .heading = choose_heading(habits, now, pick.appeal, doubt)};
    walker.extras =
        min_int(pick.tries / 4, EXTRAS[random_int(&habits->random, 0, COUNT_OF(EXTRAS) - 1)]);
    if (habits_chance(habits, 10 + 35 * doubt)) return walker;

    if (is_airborne) {
        walker.jump_runs = INT32_MAX;
        walker.has_left_floor = true;
        walker.errand = ERRAND_LEAP;
        walker.runs = 1;
    } else if (habits_chance(habits, now->waited > 0 ? 100 : 30 * doubt)) {
        walker_begin(&walker, ERRAND_WAIT);
    } else {
        begin_approach(&walker, habits, now);
    }
    return walker;
}

Walker walker_following(int32_t moment, const Script *script, int32_t tick) {
    Walker walker = {.at = moment,
                     .errand = ERRAND_FOLLOW,
                     .script = script,
                     .is_first = tick == 0,
                     .ticks_into_run = tick};
    while (walker.ticks_into_run >= ITEM(script, walker.next_run).ticks)
        walker.ticks_into_run -= script->items[walker.next_run++].ticks;
    return walker;
}

// Whether the player may just have come down on something that the grid does not show.
static bool may_have_boarded(const Moment *before, const Moment *now) {
    if (now->stance == STANCE_STANDING || before->stance != STANCE_AIRBORNE) return false;
    return now->stance == STANCE_HELD || (before->vy > 0 && now->vy < before->vy / 2 &&
                                          now->extra_tick < before->ticks - before->beat.run.ticks);
}

// A lift may stand still for a while, and a fall is given up once it is fast and finds nothing.
static bool is_worth_going_on(const Walker *walker, const Moment *now, double pace) {
    enum { LONGEST_ERRAND = 60, LONGEST_ROAM = 12, LONG_PATIENCE = 12, SHORT_PATIENCE = 4 };
    const bool is_airborne = now->stance == STANCE_AIRBORNE;
    const double fall = is_airborne ? now->vy * pace : 0;

    switch (walker->errand) {
    case ERRAND_FOLLOW: return walker->is_first || walker->stale_runs < LONG_PATIENCE;
    case ERRAND_RIDE:
        return now->stance != STANCE_STANDING && fall <= 1 && walker->stale_runs < LONG_PATIENCE;
    case ERRAND_LEAP:
        return is_airborne && walker->runs < LONGEST_ERRAND &&
               (fall < 2 || walker->stale_runs < 2 * SHORT_PATIENCE);
    case ERRAND_ROAM:
        return walker->stale_runs < SHORT_PATIENCE + is_airborne &&
               (walker->runs < LONGEST_ROAM || now->stance != STANCE_STANDING);
    case ERRAND_WAIT:
    case ERRAND_APPROACH: break;
    }
    return walker->runs < LONGEST_ERRAND;
}

bool walker_arrive(Walker *walker, Habits *habits, const Archive *archive, News news) {
    const Moment *now = &LAST(&archive->moments), *before = archive_moment(archive, walker->at);
    walker->at = archive->moments.count - 1;
    walker->runs++;
    walker->stale_runs = news == NEWS_NONE || now->waited > 0 ? walker->stale_runs + 1 : 0;
    if (now->beat.seen.status != STATUS_ALIVE) return false;

    const bool is_waiting = walker->errand == ERRAND_WAIT,
               is_leaping = walker->errand == ERRAND_LEAP;
    const bool was_moved = is_waiting && now->stance != STANCE_STANDING && now->waited == 0;
    if (was_moved || (is_leaping && may_have_boarded(before, now) && habits_chance(habits, 70))) {
        walker_begin(walker, ERRAND_RIDE);
        return true;
    }

    if (is_waiting) begin_approach(walker, habits, now);
    if (is_leaping) walker->has_left_floor |= !footing_lies_below(habits->grid, &now->beat.seen);
    return is_worth_going_on(walker, now, habits->pace);
}
