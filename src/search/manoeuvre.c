#include "search/manoeuvre.h"

#include <math.h>

#include "base/number.h"

enum { MOST_TAPS = 32, LONGEST_FLIGHT = 30000 };

static int32_t best_taps(const Pilot *pilot, const Manoeuvre *manoeuvre) {
    const World *world = &pilot->search->world;
    const double rate = world->physics.tick_rate, run = world->physics.run_speed;
    const double tap = min_real(world->ground_change, run) / rate, stride = run / rate;
    double room = manoeuvre->direction * (manoeuvre->launch - pilot->state.x);
    for (double speed = world->ground_change; speed < run && room > 0;
         speed += world->ground_change)
        room -= speed / rate;
    int32_t best = 0;
    double least = INFINITY;
    for (int32_t taps = 0; taps <= MOST_TAPS && taps * tap < room; taps++) {
        // A foothold exactly on the edge is none, so each is taken as a hair farther on.
        const double left = fmod(room - taps * tap - stride * 1e-6, stride);
        if (left < least - stride * 1e-3) {
            least = left;
            best = taps;
        }
    }
    return best;
}

static void run_up(Pilot *pilot, const Place *source, const Manoeuvre *manoeuvre) {
    const World *world = &pilot->search->world;
    const int32_t direction = manoeuvre->direction;
    const double stride = world->physics.run_speed / world->physics.tick_rate;
    const double runway = manoeuvre->runway + (manoeuvre->taps ? 4 * stride : 0);
    const double room = direction * (manoeuvre->launch - pilot->state.x);
    if (room < runway || manoeuvre->taps || manoeuvre->runway == 0) {
        const double margin = min_real(stride, (source->x.high - source->x.low) / 2);
        const double start = clamp_real(manoeuvre->launch - direction * (runway + stride / 2),
                                        source->x.low + margin, source->x.high - margin);
        if (!pilot_walk(pilot, (Span){start - stride / 2, start + stride / 2}) ||
            manoeuvre->runway == 0)
            return;
    }
    for (int32_t taps = manoeuvre->taps == BEST_TAPS ? best_taps(pilot, manoeuvre)
                                                     : manoeuvre->taps;
         taps > 0; taps--) {
        if (direction * (pilot_next_x(pilot, direction) - manoeuvre->launch) > 0) break;
        pilot_tick(pilot, buttons_toward(direction));
        pilot_tick(pilot, 0);
    }
    for (int32_t stalled = 0;
         pilot->state.grounded && stalled < 2 &&
         direction * (pilot_next_x(pilot, direction) - manoeuvre->launch) <= 0;) {
        const double before = pilot->state.x;
        if (!pilot_tick(pilot, buttons_toward(direction))) return;
        stalled += pilot->state.x == before;
    }
}

// What the flight is steering at.
typedef struct {
    const Place *place;
    bool surface;
    Span y; // from which it is landed on, or at which it is touched
    Span aim;
} Target;

static Target target_of(const Terrain *terrain, int32_t index, double depth) {
    const Place *place = terrain_place(terrain, index);
    const bool surface = terrain_is_surface(terrain, index);
    const double margin = min_real(depth, (place->x.high - place->x.low) / 2);
    return (Target){place,
                    surface,
                    surface ? terrain_row(terrain, place->row)->rest
                            : terrain_row(terrain, place->row - 1)->overlap,
                    {place->x.low + margin, place->x.high - margin}};
}

static double outside(Span span, double value) {
    return max_real(0, max_real(span.low - value, value - span.high));
}

// A small span just past one end of another.
static Span beside(const World *world, Span span, int32_t side) {
    const double room = world->across.tile / 64, width = world->across.tile / 6;
    return side < 0 ? (Span){span.low - room - width, span.low - room}
                    : (Span){span.high + room, span.high + room + width};
}

static Buttons steer_in_flight(const Pilot *pilot, const Manoeuvre *manoeuvre, int32_t tick,
                               const Place *source, const Target *target) {
    const World *world = &pilot->search->world;
    const State *state = &pilot->state;
    const Span x = target->place->x;
    if (tick < manoeuvre->via_ticks)
        return pilot_steer(pilot, (Span){manoeuvre->via, manoeuvre->via});
    const bool over_source =
        outside(source->x, state->x) == 0 &&
        state->y <= terrain_row(pilot->search->terrain, source->row)->rest.high;
    if (over_source && target->place->row > source->row)
        return buttons_toward(manoeuvre->direction);
    if (manoeuvre->side && state->y > target->y.high &&
        (state->vy < 0 || state->coyote + state->air_jumps_left > 0))
        return pilot_steer(pilot, beside(world, x, manoeuvre->side));
    // Short of the target, every pixel counts: press on unless that would carry over it.
    if (state->x < x.low && pilot_stop_after(pilot, 1) < x.high) return BUTTON_RIGHT;
    if (state->x > x.high && pilot_stop_after(pilot, -1) > x.low) return BUTTON_LEFT;
    return pilot_steer(pilot, target->aim);
}

static void fly(Outcome *outcome, int32_t from, int32_t to, const Manoeuvre *manoeuvre) {
    Pilot *pilot = &outcome->pilot;
    const Terrain *terrain = pilot->search->terrain;
    const State *state = &pilot->state;
    const Timing *timing = &manoeuvre->timing;
    const int32_t patience =
        timing->jump_at != NEVER ? timing->jump_at : pilot->search->envelope->apex_ticks;
    Target target = target_of(terrain, to, manoeuvre->depth);
    Clock clock = {0};
    for (bool left_ground = false; clock.tick < LONGEST_FLIGHT;) {
        const double short_by = outside(target.place->x, state->x);
        Buttons buttons =
            steer_in_flight(pilot, manoeuvre, clock.tick, terrain_place(terrain, from), &target);
        const bool early = clock.tick < manoeuvre->via_ticks;
        buttons |= timing_buttons(timing, &clock, state, early || short_by > 0,
                                  early || short_by > 0 || state->y > target.y.high);
        if ((buttons & BUTTON_DASH) && !(buttons & (BUTTON_LEFT | BUTTON_RIGHT)))
            buttons |= buttons_toward(target.aim.low - state->x);
        const bool alive = pilot_tick(pilot, buttons);
        if (!outcome->touched) {
            const double below = max_real(state->y - target.y.high, 0),
                         above = max_real(target.y.low - state->y, 0);
            outcome->miss =
                min_real(outcome->miss, outside(target.place->x, state->x) + 2 * below + above / 2);
            outcome->touched = !target.surface && outcome->miss == 0;
            if (outcome->touched && manoeuvre->then != NONE)
                target = target_of(terrain, manoeuvre->then, manoeuvre->depth);
        }
        left_ground |= !state->grounded;
        if (!alive ||
            (state->grounded && state->dash_left == 0 && (left_ground || clock.tick > patience)))
            return;
    }
}

Outcome manoeuvre_play(Search *search, int32_t node, int32_t from, int32_t to,
                       const Manoeuvre *manoeuvre) {
    Outcome outcome = {.pilot = pilot_stage(search, node, manoeuvre->launch), .miss = INFINITY};
    if (outcome.pilot.state.grounded)
        run_up(&outcome.pilot, terrain_place(search->terrain, from), manoeuvre);
    fly(&outcome, from, to, manoeuvre);
    outcome.surface = pilot_arrive(&outcome.pilot);
    search->steps += 4;
    return outcome;
}
