#include "search/manoeuvre_choice.h"

#include <math.h>

#include "search/hop_candidates.h"
#include "search/special_hops.h"
#include "terrain/hop.h"

static double end_of(Span span, int32_t direction) {
    return direction > 0 ? span.high : span.low;
}

static bool ends_in(const Search *search, Aim aim, int32_t direction, SurfaceEnd end) {
    return terrain_is_surface(search->terrain, aim.from) &&
           terrain_end(search->terrain, aim.from, direction, aim.keys) == end;
}

// Whether a jump from below can pass up through the target at `x`.
static bool is_open_below(const Search *search, int32_t to, double x) {
    const Place *target = terrain_place(search->terrain, to);
    return !terrain_is_surface(search->terrain, to) ||
           !spans_meet(&terrain_row(search->terrain, target->row)->solid, (Span){x, x});
}

static void jump_at_once(Timing *timing) {
    timing->boost_at = (int16_t)(timing->boost_at - timing->jump_at);
    timing->jump_at = 0;
}

// A run off the source's end, with a jump there.
static void launch_from_end(const Search *search, Aim aim, int32_t direction,
                            Manoeuvre *manoeuvre) {
    manoeuvre->direction = direction;
    manoeuvre->launch = end_of(terrain_place(search->terrain, aim.from)->x, direction);
    if (ends_in(search, aim, direction, END_DROP)) return;

    // There is no coyote time at a wall or a hazard, and a hazard takes room to rise over.
    jump_at_once(&manoeuvre->timing);
    if (!ends_in(search, aim, direction, END_DEATH) &&
        !ends_in(search, aim, direction, END_CARRIED))
        return;
    const Physics *physics = &search->world.physics;
    const double speed = manoeuvre->timing.lead_dash ? physics->dash.speed : physics->run_speed;
    manoeuvre->launch -= direction * speed * 1.25 * physics->tile.height / physics->jump_speed;
}

// The target lies overhead: jump through it, or from beside it, or out from the source and back.
static void launch_upward(const Search *search, Aim aim, bool nearer, Manoeuvre *manoeuvre) {
    const Span source = terrain_place(search->terrain, aim.from)->x,
               target = terrain_place(search->terrain, aim.to)->x;

    // Take the side that is nearer, if it has floor to jump from.
    const double room = search->world.across.tile / 8;
    const double left = target.low - room, right = target.high + room;
    const double left_cost = fabs(aim.x - left) + 1000 * max_real(source.low - left, 0);
    const double right_cost = fabs(aim.x - right) + 1000 * max_real(right - source.high, 0);
    manoeuvre->side = (left_cost <= right_cost) == nearer ? -1 : 1;
    double launch = manoeuvre->side < 0 ? left : right;

    const double margin = min_real(manoeuvre->depth, (target.high - target.low) / 2);
    const double in_target = clamp_real(aim.x, target.low + margin, target.high - margin);
    const double under = clamp_real(in_target, source.low, source.high);
    if (nearer && is_open_below(search, aim.to, under)) {
        manoeuvre->side = 0;
        launch = under;
    }

    if (launch < source.low || launch > source.high) {
        launch_from_end(search, aim, manoeuvre->side, manoeuvre);
        return;
    }
    jump_at_once(&manoeuvre->timing);
    manoeuvre->direction = manoeuvre->side ? -manoeuvre->side : 1;
    manoeuvre->launch = launch;
    manoeuvre->runway = 0;
}

// What it takes to leave the source by one end and come down on the target.
static double cost_of_end(const Search *search, Aim aim, int32_t direction) {
    if (ends_in(search, aim, direction, END_WALL)) return INFINITY;

    const Span target = terrain_place(search->terrain, aim.to)->x;
    const double end = end_of(terrain_place(search->terrain, aim.from)->x, direction);
    const double overshoot = fabs(clamp_real(end, target.low, target.high) - end);
    return fabs(end - aim.x) + 1000 * overshoot;
}

// The target lies underfoot: leave by one end.
static void launch_downward(const Search *search, Aim aim, bool nearer, Manoeuvre *manoeuvre) {
    const double left = cost_of_end(search, aim, -1), right = cost_of_end(search, aim, 1);
    const int32_t better = left <= right ? -1 : 1;
    const bool only_one = max_real(left, right) == INFINITY;
    launch_from_end(search, aim, nearer || only_one ? better : -better, manoeuvre);
}

// Returns whether the target is wholly to one side of the source.
static bool choose_launch(const Search *search, Aim aim, bool nearer, Manoeuvre *manoeuvre) {
    const Place *source = terrain_place(search->terrain, aim.from),
                *target = terrain_place(search->terrain, aim.to);
    const bool aside = target->first > source->last || target->last < source->first ||
                       target->x.low > source->x.high || target->x.high < source->x.low;

    const int32_t direction = target->x.low > source->x.low ? 1 : -1;
    const int32_t rise = hop_between(search->terrain, aim.from, aim.to, 0).rise;
    if (aside && (rise <= 0 || hop_distance(search->terrain, aim.from, aim.to) > 0)) {
        launch_from_end(search, aim, direction, manoeuvre);
        if (rise > 0 && !is_open_below(search, aim.to, end_of(target->x, -direction)))
            manoeuvre->side = -direction;
    } else if (rise >= 0) {
        launch_upward(search, aim, nearer, manoeuvre);
    } else {
        launch_downward(search, aim, nearer, manoeuvre);
    }
    return aside;
}

static Manoeuvre farthest_manoeuvre(const Search *search, Aim aim, double *slack) {
    const Terrain *terrain = search->terrain;
    const Reach reach = envelope_reach(search_envelope_from(search, aim.from),
                                       hop_feet_rise(terrain, aim.from, aim.to), aim.dashes);
    *slack = reach.distance - hop_distance(terrain, aim.from, aim.to);

    int32_t then = terrain_place(terrain, aim.to)->surface;
    if (then == NONE && terrain_is_station(terrain, aim.from) &&
        !terrain_is_fixture(terrain, aim.to))
        then = aim.from;
    return (Manoeuvre){
        .timing = reach.timing,
        .runway = search->envelope->runway,
        .depth = search->world.across.size,
        .then = then,
    };
}

// 0 is the natural jump, 1 the longest, and 2 and 3 are lower ones for a low ceiling. Odd numbers
// leave by the other side, where there is a choice.
Manoeuvre manoeuvre_choice_plain(Search *search, Aim aim, int32_t number) {
    const Terrain *terrain = search->terrain;
    const Physics *physics = &search->world.physics;
    double slack = 0;
    Manoeuvre manoeuvre = farthest_manoeuvre(search, aim, &slack);
    Timing *timing = &manoeuvre.timing;
    const bool aside = choose_launch(search, aim, number % 2 == 0, &manoeuvre);

    // A hop with room to spare does not need coyote time.
    const double lateness = (timing->jump_at + 3) * physics->run_speed / physics->tick_rate;
    if (number == 1 && aside && manoeuvre.runway > 0)
        manoeuvre.taps = BEST_TAPS;
    else if (slack > lateness && !timing->lead_dash && number < 2)
        jump_at_once(timing);
    if (number >= 2)
        timing->hold = (int16_t)max_int(search->envelope->apex_ticks / (number == 2 ? 3 : 7), 1);

    // A target below may need no jump at all. That is tried first if it is near.
    const Hop hop = hop_between(terrain, aim.from, aim.to, 0);
    const bool falls = hop.rise < 0 && ends_in(search, aim, manoeuvre.direction, END_DROP);
    const bool near = hop_distance(terrain, aim.from, aim.to) < physics->tile.width / 2;
    if (falls && (near ? number < 2 : number == 2)) timing->jump_at = NEVER;

    if (number == 0 && hop_is_walk(terrain, &hop)) {
        timing->jump_at = NEVER;
        manoeuvre.side = 0;
        manoeuvre.runway = NO_RUN_UP;
    }
    special_hops_plain(search, aim, number, &manoeuvre);
    return manoeuvre;
}

static int16_t some_ticks(Random *random, int32_t low, int32_t high) {
    return (int16_t)random_int(random, low, high);
}

static Timing random_timing(Search *search, int32_t dashes) {
    Random *random = &search->random;
    const Physics *physics = &search->world.physics;
    const int32_t apex = max_int(search->envelope->apex_ticks, 2);
    Timing timing = {.air_jumps = (int16_t)physics->air_jumps, .hold = NEVER};
    timing.lead_dash = dashes > 0 && random_percent(random, 40);
    timing.dashes = (int16_t)(dashes - timing.lead_dash);
    timing.dashes_first = random_percent(random, 30);

    int32_t latest_jump = physics->coyote_ticks;
    if (timing.lead_dash) latest_jump = max_int(latest_jump, physics->dash.ticks - 1);
    timing.jump_at = some_ticks(random, 0, latest_jump);
    if (random_percent(random, 35)) timing.jump_at = (int16_t)physics->coyote_ticks;
    if (random_percent(random, 55))
        timing.hold = some_ticks(random, 1, random_int(random, 1, apex));

    timing.boost_at =
        some_ticks(random, 0, timing.jump_at + (timing.hold == NEVER ? 5 : 3) * apex / 2);
    timing.boost_wait = some_ticks(random, 0, random_int(random, 0, 3 * apex / 2));
    if (random_percent(random, 12)) timing.jump_at = NEVER;
    return timing;
}

static int32_t random_surface_near(Search *search, Aim aim) {
    const Candidates *hops = hop_candidates_from(search, aim.from);
    int32_t place = aim.from;
    if (hops->count > 0) place = hops->items[random_int(&search->random, 0, hops->count - 1)].to;
    return terrain_is_surface(search->terrain, place) ? place : NONE;
}

Manoeuvre manoeuvre_choice_random(Search *search, Aim aim) {
    Random *random = &search->random;
    const Span source = terrain_place(search->terrain, aim.from)->x;
    const double tile = search->world.across.tile;
    double slack = 0;
    Manoeuvre manoeuvre = farthest_manoeuvre(search, aim, &slack);
    choose_launch(search, aim, random_percent(random, 60), &manoeuvre);
    if (random_percent(random, 85)) manoeuvre.timing = random_timing(search, aim.dashes);

    if (random_percent(random, 45)) {
        const double spread = random_percent(random, 70) ? 2 * tile : 7 * tile;
        const double ahead = manoeuvre.launch == end_of(source, manoeuvre.direction) ? 0 : spread;
        manoeuvre.launch =
            clamp_real(manoeuvre.launch + manoeuvre.direction * random_real(random, -spread, ahead),
                       source.low, source.high);
        manoeuvre.runway = random_percent(random, 75) ? search->envelope->runway : 0;
    } else if (random_percent(random, 50)) {
        manoeuvre.taps = random_percent(random, 60) ? BEST_TAPS : random_int(random, 1, 8);
    }

    if (random_percent(random, 25)) {
        manoeuvre.via =
            manoeuvre.launch + manoeuvre.direction * random_real(random, -2 * tile, 5 * tile);
        manoeuvre.via_ticks = random_int(random, 1, 3 * search->envelope->apex_ticks);
    }
    if (random_percent(random, 30)) manoeuvre.side = 0;
    if (random_percent(random, 40)) manoeuvre.depth *= random_real(random, 0, 3);
    if (!terrain_is_station(search->terrain, aim.to) && random_percent(random, 60))
        manoeuvre.then = random_surface_near(search, aim);
    special_hops_random(search, aim, &manoeuvre);
    return manoeuvre;
}

static int16_t nudge(Search *search, int32_t ticks, int32_t least) {
    const int32_t most = max_int(search->envelope->apex_ticks / 6, 1);
    return (int16_t)clamp_int(ticks + random_int(&search->random, -most, most), least, NEVER - 1);
}

Manoeuvre manoeuvre_choice_vary(Search *search, Aim aim, Manoeuvre manoeuvre) {
    Random *random = &search->random;
    Timing *timing = &manoeuvre.timing;
    const Span source = terrain_place(search->terrain, aim.from)->x;
    const double tile = search->world.across.tile;
    const int32_t apex = search->envelope->apex_ticks;
    const bool boosts = timing->dashes + timing->air_jumps > 0;

    if ((terrain_place(search->terrain, aim.from)->kind & TILE_LADDER) &&
        random_percent(random, 50))
        manoeuvre.rung += random_real(random, -0.5, 0.5) * search->world.down.tile;

    do {
        switch (random_int(random, 0, boosts ? 8 : 5)) {
        case 0:
            manoeuvre.launch =
                clamp_real(manoeuvre.launch + random_real(random, -tile / 3, tile / 3), source.low,
                           source.high);
            break;
        case 1: manoeuvre.taps = random_int(random, BEST_TAPS, 6); break;
        case 2:
            timing->jump_at = timing->jump_at == NEVER ? NEVER : nudge(search, timing->jump_at, 0);
            break;
        case 3: timing->hold = nudge(search, min_int(timing->hold, apex), 1); break;
        case 4:
            if (!manoeuvre.via_ticks) manoeuvre.via = manoeuvre.launch + manoeuvre.direction * tile;
            manoeuvre.via += random_real(random, -tile, tile);
            break;
        case 5:
            manoeuvre.via_ticks = manoeuvre.via_ticks ? nudge(search, manoeuvre.via_ticks, 0) : 0;
            break;
        case 6: timing->boost_wait = nudge(search, timing->boost_wait, 0); break;
        default: timing->boost_at = nudge(search, timing->boost_at, 0); break;
        }
    } while (random_percent(random, 50));
    return manoeuvre;
}
