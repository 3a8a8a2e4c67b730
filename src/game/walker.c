#include "game/walker.h"

#include <math.h>

static const Buttons KNOWN_BUTTONS =
    BUTTON_LEFT | BUTTON_RIGHT | BUTTON_JUMP | BUTTON_UP | BUTTON_DOWN;

static int32_t choose_heading(Habits *habits, const Moment *now) {
    Random *random = &habits->random;
    if (!now->supported && now->vx != 0 && random_percent(random, 60)) return now->vx > 0 ? 1 : -1;

    const int32_t guided = guide_heading(habits->guide, &now->beat.seen, now->haul);
    if (guided != 0 && random_percent(random, (int32_t)(85 - 50 * habits->stuck))) return guided;
    return random_percent(random, 50) ? 1 : -1;
}

Walker walker_roaming(Habits *habits, const Archive *archive, int32_t moment) {
    const Moment *now = archive_moment(archive, moment);
    Random *random = &habits->random;
    const int32_t waits = now->waited > 0 ? 70 : (int32_t)(25 * habits->stuck);

    Walker walker = {.at = moment, .heading = choose_heading(habits, now)};
    if (now->supported && random_percent(random, waits)) walker.errand = ERRAND_WAIT;
    if (random_percent(random, (int32_t)(10 + 70 * sqrt(habits->stuck)))) walker.boldness = 40;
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

static int32_t ticks_for(Habits *habits, double least_tiles, double most_tiles) {
    return max_int(
        (int32_t)(0.5 + habits->pace * random_real(&habits->random, least_tiles, most_tiles)), 1);
}

static Run follow(Walker *walker, const Habits *habits) {
    const Run whole = ITEM(walker->script, walker->next_run);
    const Run run = {.ticks =
                         min_int(whole.ticks - walker->ticks_into_run, (int32_t)ceil(habits->pace)),
                     .buttons = whole.buttons & habits->buttons};

    walker->ticks_into_run += run.ticks;
    if (walker->ticks_into_run == whole.ticks) {
        walker->ticks_into_run = 0;
        if (++walker->next_run == walker->script->count) walker->errand = ERRAND_ROAM;
    }
    return run;
}

// A jump is mostly held while it rises, and must be let go before the next.
static int32_t chance_of_jump(const Moment *now) {
    const bool held = now->beat.run.buttons & BUTTON_JUMP;
    if (now->supported) return held ? 10 : 40;
    if (now->vy < 0) return held ? 85 : 25;
    return held ? 30 : 35;
}

static Buttons any_one_of(Random *random, Buttons buttons) {
    for (int32_t skipped = random_int(random, 0, __builtin_popcount(buttons) - 1); skipped > 0;
         skipped--)
        buttons &= buttons - 1;
    return buttons & -buttons;
}

static Buttons up_or_down(Random *random, const Moment *now, bool aims) {
    const Buttons held = now->beat.run.buttons & (BUTTON_UP | BUTTON_DOWN);
    const bool climbs = held && now->supported && now->vy != 0;
    if (climbs && random_percent(random, 90)) return held;
    if (!random_percent(random, aims ? 60 : 25)) return 0;
    return random_percent(random, 75) ? BUTTON_UP : BUTTON_DOWN;
}

static Run roam(Walker *walker, Habits *habits, const Moment *now) {
    Random *random = &habits->random;
    if (walker->heading == 0 || random_percent(random, 10))
        walker->heading = choose_heading(habits, now);
    Buttons buttons = random_percent(random, 88) ? buttons_toward(walker->heading) : 0;
    if (random_percent(random, chance_of_jump(now))) buttons |= BUTTON_JUMP;

    const Buttons extras = habits->buttons & ~KNOWN_BUTTONS, held = now->beat.run.buttons & extras;
    const int32_t boldness = now->supported ? walker->boldness / 3 : walker->boldness;
    if (held & ~(Buttons)BUTTON_DASH && random_percent(random, 75))
        buttons |= held & ~(Buttons)BUTTON_DASH;
    else if (extras && !held && random_percent(random, boldness))
        buttons |= any_one_of(random, extras);

    if (habits->buttons & (BUTTON_UP | BUTTON_DOWN))
        buttons |= up_or_down(random, now, buttons & extras & ~held);
    if ((buttons & (BUTTON_UP | BUTTON_DOWN)) && random_percent(random, 35))
        buttons &= ~(Buttons)(BUTTON_LEFT | BUTTON_RIGHT);
    return (Run){.ticks = ticks_for(habits, 0.2, 1.3), .buttons = buttons & habits->buttons};
}

Run walker_choose(Walker *walker, Habits *habits, const Moment *now) {
    if (walker->errand == ERRAND_FOLLOW) return follow(walker, habits);
    if (walker->errand == ERRAND_WAIT) return (Run){.ticks = ticks_for(habits, 1, 4)};
    return roam(walker, habits, now);
}

bool walker_arrive(Walker *walker, const Archive *archive, News news) {
    const Moment *now = &LAST(&archive->moments);
    walker->at = archive->moments.count - 1;
    walker->runs++;
    walker->stale_runs = news == NEWS_NONE || now->waited > 0 ? walker->stale_runs + 1 : 0;
    if (now->beat.seen.status != STATUS_ALIVE) return false;

    // Whoever is carried, or has just been set down, does well to hold still.
    const bool is_carried = now->supported && !now->beat.run.buttons && now->waited == 0;
    if (walker->errand != ERRAND_FOLLOW)
        walker->errand = is_carried && news == NEWS_NEW ? ERRAND_WAIT : ERRAND_ROAM;

    if (walker->errand == ERRAND_FOLLOW) return walker->is_first || walker->stale_runs < 12;
    return walker->stale_runs < (now->supported ? 3 : 5) && (walker->runs < 12 || !now->supported);
}
