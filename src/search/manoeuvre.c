#include "search/manoeuvre.h"

#include <math.h>

enum { MOST_TAPS = 32, LONGEST_FLIGHT = 30000 };

// A run covers whole strides, so its last foothold can fall up to a stride short of the launch.
// Returns the number of taps that leaves the least over.
static int32_t best_taps(const Play *play, const Manoeuvre *manoeuvre) {
    const World *world = &play->search->world;
    const double rate = world->physics.tick_rate, top = controller_top_speed(world);
    const double first_speed = controller_next_vx(world, 0, true, 1);
    const double tap = first_speed / rate, stride = top / rate;

    // Take off what is covered while gathering speed.
    double room = manoeuvre->direction * (manoeuvre->launch - play->now.state.x);
    for (double speed = first_speed; speed < top && room > 0;
         speed = controller_next_vx(world, speed, true, 1))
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

static bool would_pass_launch(const Play *play, const Manoeuvre *manoeuvre) {
    const int32_t direction = manoeuvre->direction;
    return direction * (steering_next_x(play, direction) - manoeuvre->launch) > 0;
}

// Walks to where the run-up starts, unless the player has room for it already. False if there is
// to be no run.
static bool make_room(Play *play, const Place *source, const Manoeuvre *manoeuvre) {
    const World *world = &play->search->world;
    const double stride = controller_top_speed(world) / world->physics.tick_rate;
    const double runway = manoeuvre->runway + (manoeuvre->taps ? 4 * stride : 0);
    const double room = manoeuvre->direction * (manoeuvre->launch - play->now.state.x);
    if (manoeuvre->runway == NO_RUN_UP) return true;
    if (room >= runway && !manoeuvre->taps && manoeuvre->runway != 0) return true;

    const double margin = min_real(stride, (source->x.high - source->x.low) / 2);
    const double start =
        clamp_real(manoeuvre->launch - manoeuvre->direction * (runway + stride / 2),
                   source->x.low + margin, source->x.high - margin);
    return steering_walk(play, (Span){start - stride / 2, start + stride / 2}) &&
           manoeuvre->runway != 0;
}

static void run_up(Play *play, const Place *source, const Manoeuvre *manoeuvre) {
    if (!make_room(play, source, manoeuvre)) return;
    const Buttons onward = buttons_toward(manoeuvre->direction);
    const State *state = &play->now.state;

    int32_t taps = manoeuvre->taps == BEST_TAPS ? best_taps(play, manoeuvre) : manoeuvre->taps;
    for (; taps > 0 && !would_pass_launch(play, manoeuvre); taps--) {
        play_tick(play, onward);
        play_tick(play, 0);
    }

    int32_t stalled = 0;
    while (state->motion.grounded && stalled < 2 && !would_pass_launch(play, manoeuvre)) {
        const double before = state->x;
        if (!play_tick(play, onward)) return;
        stalled += state->x == before;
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

    return (Target){.place = place,
                    .surface = surface,
                    .y = surface ? terrain_row(terrain, place->row)->rest
                                 : terrain_row(terrain, place->row - 1)->overlap,
                    .aim = {place->x.low + margin, place->x.high - margin}};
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

static Buttons steer_in_flight(const Play *play, const Manoeuvre *manoeuvre, int32_t tick,
                               const Place *source, const Target *target) {
    const World *world = &play->search->world;
    const State *state = &play->now.state;
    const Span x = target->place->x;
    if (tick < manoeuvre->via_ticks)
        return steering_toward(play, (Span){manoeuvre->via, manoeuvre->via});

    // A target below is out of reach until the source has been cleared.
    const bool over_source = span_holds(source->x, state->x) &&
                             state->y <= terrain_row(play->search->terrain, source->row)->rest.high;
    if (over_source && target->place->row > source->row)
        return buttons_toward(manoeuvre->direction);

    const bool may_rise = state->motion.vy < 0 || controller_can_jump(&state->motion);
    if (manoeuvre->side && state->y > target->y.high && may_rise)
        return steering_toward(play, beside(world, x, manoeuvre->side));

    // Short of the target, every pixel counts: press on unless that would carry over it.
    if (state->x < x.low && steering_stop_after(play, 1) < x.high) return BUTTON_RIGHT;
    if (state->x > x.high && steering_stop_after(play, -1) > x.low) return BUTTON_LEFT;
    return steering_toward(play, target->aim);
}

static Buttons buttons_in_flight(const Play *play, const Manoeuvre *manoeuvre, Clock *clock,
                                 const Place *source, const Target *target) {
    const State *state = &play->now.state;
    Buttons buttons = steer_in_flight(play, manoeuvre, clock->tick, source, target);

    // Over the target a dash is no use, and a jump only from below it.
    const bool on_the_way =
        clock->tick < manoeuvre->via_ticks || !span_holds(target->place->x, state->x);
    Buttons allowed = on_the_way ? ANY_BOOST : 0;
    if (state->y > target->y.high) allowed |= BUTTON_JUMP;
    buttons |= button_timing_next(&manoeuvre->timing, clock, state, allowed);

    if ((buttons & BUTTON_DASH) && !(buttons & (BUTTON_LEFT | BUTTON_RIGHT)))
        buttons |= buttons_toward(target->aim.low - state->x);
    return buttons;
}

// To be too low is worse than to be too high, which falling mends.
static double miss_by(const Target *target, const State *state) {
    const double below = max_real(state->y - target->y.high, 0);
    const double above = max_real(target->y.low - state->y, 0);
    return outside(target->place->x, state->x) + 2 * below + above / 2;
}

static void fly(Outcome *outcome, int32_t from, int32_t to, const Manoeuvre *manoeuvre) {
    Play *play = &outcome->play;
    const Terrain *terrain = play->search->terrain;
    const Place *source = terrain_place(terrain, from);
    const Motion *motion = &play->now.state.motion;
    Target target = target_of(terrain, to, manoeuvre->depth);

    // How long a player who is still on the ground is given to leave it.
    const int32_t jump_at = manoeuvre->timing.jump_at;
    const int32_t patience = jump_at != NEVER ? jump_at : play->search->envelope->apex_ticks;

    Clock clock = {0};
    bool left_ground = false;
    while (clock.tick < LONGEST_FLIGHT) {
        const bool alive =
            play_tick(play, buttons_in_flight(play, manoeuvre, &clock, source, &target));

        if (!outcome->touched) {
            outcome->miss = min_real(outcome->miss, miss_by(&target, &play->now.state));
            outcome->touched = !target.surface && outcome->miss == 0;
            if (outcome->touched && manoeuvre->then != NONE)
                target = target_of(terrain, manoeuvre->then, manoeuvre->depth);
        }

        left_ground |= !motion->grounded;
        const bool standing = motion->grounded && !controller_is_dashing(motion);
        if (!alive || (standing && (left_ground || clock.tick > patience))) return;
    }
}

Outcome manoeuvre_play(Search *search, int32_t node, int32_t from, int32_t to,
                       const Manoeuvre *manoeuvre) {
    Outcome outcome = {.play = steering_run_toward(search, node, manoeuvre->launch),
                       .miss = INFINITY};
    if (outcome.play.now.state.motion.grounded)
        run_up(&outcome.play, terrain_place(search->terrain, from), manoeuvre);
    fly(&outcome, from, to, manoeuvre);

    outcome.surface = steering_arrive(&outcome.play);
    search->steps += 4;
    return outcome;
}
