#include "search/airborne.h"

#include <math.h>

enum { LONGEST_FLIGHT = 30000 };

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

    Span y = surface ? terrain_row(terrain, place->row)->rest
                     : terrain_row(terrain, place->row - 1)->overlap;
    if (place->kind & TILE_LADDER) y.low = terrain_row(terrain, place->top)->rest.low;

    return (Target){.place = place,
                    .surface = surface,
                    .y = y,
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
    const bool in_the_way =
        !manoeuvre->drops && !(source->kind & TILE_FIXTURE) && target->place->row > source->row &&
        !(target->place->kind & TILE_LADDER && target->place->top <= source->row);
    if (over_source && in_the_way) return buttons_toward(manoeuvre->direction);

    const bool may_rise = state->motion.vy < 0 || controller_can_jump(&state->motion);
    if (manoeuvre->side && state->y > target->y.high && may_rise)
        return steering_toward(play, beside(world, x, manoeuvre->side));

    // Short of the target, every pixel counts: press on unless that would carry over it.
    if (state->x < x.low && steering_stop_after(play, 1) < x.high) return BUTTON_RIGHT;
    if (state->x > x.high && steering_stop_after(play, -1) > x.low) return BUTTON_LEFT;
    return steering_toward(play, target->aim);
}

// Takes hold of the target, goes into it, or drops toward it.
static Buttons up_or_down(const Play *play, const Manoeuvre *manoeuvre, const Target *target) {
    const State *state = &play->now.state;
    const Place *place = target->place;
    const bool there = span_holds(place->x, state->x) && span_holds(target->y, state->y);

    if ((place->kind & (TILE_LADDER | TILE_PORTAL)) && there && !state->motion.climbing) {
        const bool on_top = state->y <= terrain_row(play->search->terrain, place->top)->rest.high;
        if (on_top) return state->motion.grounded ? BUTTON_DOWN : 0;
        return state->held & BUTTON_UP ? 0 : BUTTON_UP;
    }

    const bool high =
        place->row > 0 && state->y <= terrain_row(play->search->terrain, place->row - 1)->rest.high;
    return manoeuvre->drops && high ? BUTTON_DOWN : 0;
}

// How a climb by wall jumps stands.
typedef struct {
    int32_t heading;
    double height;  // of the last jump
    int32_t losses; // jumps from no higher than the one before
} Ascent;

// Heads for a wall, and jumps from it at the top of each rise.
static Buttons buttons_up_walls(const Play *play, WallPlan plan, Ascent *ascent) {
    const World *world = &play->search->world;
    const State *state = &play->now.state;
    const Motion *motion = &state->motion;
    const int32_t side = ascent->heading;

    const bool peaking = motion->vy + world->per_tick.gravity >= 0;
    if (!peaking) return buttons_toward(side) | (motion->can_cut ? BUTTON_JUMP : 0);
    if ((state->held & BUTTON_JUMP) || !controller_can_wall_jump(world, motion) ||
        !step_is_against_wall(world, state, side))
        return buttons_toward(side);

    ascent->losses += state->y >= ascent->height;
    ascent->height = state->y;
    if (plan == WALLS_ACROSS) ascent->heading = -side;
    return buttons_toward(plan == WALLS_ACROSS ? -side : 0) | BUTTON_JUMP;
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
    return buttons | up_or_down(play, manoeuvre, target);
}

// To be too low is worse than to be too high, which falling mends.
static double miss_by(const Target *target, const State *state) {
    const double below = max_real(state->y - target->y.high, 0);
    const double above = max_real(target->y.low - state->y, 0);
    return outside(target->place->x, state->x) + 2 * below + above / 2;
}

// How long a player who is still on the ground, or the ladder, is given to leave it.
static int32_t patience_for(const Play *play, const Manoeuvre *manoeuvre) {
    const World *world = &play->search->world;
    if (manoeuvre->timing.jump_at != NEVER) return manoeuvre->timing.jump_at;
    if (!play->now.state.motion.climbing) return play->search->envelope->apex_ticks;

    const int32_t columns = grid_cuts(world->grid).across;
    return (int32_t)(2 * columns * world->across.tile / world->climb_speed *
                     world->physics.tick_rate);
}

void airborne_fly(Outcome *outcome, int32_t from, int32_t to, const Manoeuvre *manoeuvre) {
    Play *play = &outcome->play;
    const Terrain *terrain = play->search->terrain;
    const Place *source = terrain_place(terrain, from);
    const Motion *motion = &play->now.state.motion;
    Target target = target_of(terrain, to, manoeuvre->depth);

    const int32_t patience = patience_for(play, manoeuvre);
    Ascent ascent = {.heading = manoeuvre->direction, .height = INFINITY};

    Clock clock = {0};
    bool has_left = false;
    while (clock.tick < LONGEST_FLIGHT) {
        const bool by_walls = manoeuvre->walls != WALLS_UNUSED && has_left && ascent.losses < 2 &&
                              play->now.state.y > target.y.high;
        const Buttons buttons = by_walls
                                    ? buttons_up_walls(play, manoeuvre->walls, &ascent)
                                    : buttons_in_flight(play, manoeuvre, &clock, source, &target);
        clock.tick += by_walls;
        if (by_walls && (buttons & BUTTON_JUMP)) clock.jumped_at = clock.tick;
        const bool alive = play_tick(play, buttons);

        if (!outcome->touched) {
            outcome->miss = min_real(outcome->miss, miss_by(&target, &play->now.state));
            outcome->touched = !target.surface && outcome->miss == 0;
            if (outcome->touched && manoeuvre->then != NONE)
                target = target_of(terrain, manoeuvre->then, manoeuvre->depth);
        }

        if (!alive || (play->now.state.events & (EVENT_SPRING | EVENT_PORTAL))) return;
        const bool held = motion->grounded || motion->climbing;
        const bool grabbed = motion->climbing && !(source->kind & TILE_LADDER);
        has_left |= !held;
        if (held && !controller_is_dashing(motion) &&
            (has_left || grabbed || clock.tick > patience))
            return;
    }
}
