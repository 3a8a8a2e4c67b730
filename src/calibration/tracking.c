#include "calibration/tracking.h"

#include "base/real.h"
#include "engine/step.h"

// Limits in tiles, which keep coordinates small whatever the recording says.
enum { FARTHEST_OUTSIDE = 2000, FASTEST_FALL = 64 };
// What a budget is charged for setting a play up, so that even one of no ticks counts.
enum { STEPS_A_START = 8 };

typedef struct {
    double x, y;
} Point;

Tracker tracking_start(Arena *arena, const Evidence *evidence) {
    const size_t errors = (size_t)evidence->ticks * 2 * (KEY_COUNT + 1);
    return (Tracker){.evidence = evidence,
                     .tether = tracking_slack_tether(evidence),
                     .horizon = evidence->ticks,
                     .errors = arena_grow(arena, NULL, 0, errors * sizeof(double))};
}

Tether tracking_slack_tether(const Evidence *evidence) {
    const double leash = max_real(2 * evidence->resolution, evidence->settings->tile.width / 10);
    return (Tether){.leash = leash,
                    .band = 0.42 * evidence->resolution,
                    .scale = max_real(evidence->resolution, leash / 8)};
}

Tether tracking_tight_tether(const Evidence *evidence) {
    const Tether slack = tracking_slack_tether(evidence);
    return (Tether){.gain = evidence->resolution > slack.leash / 8 ? 0.2 : 0.5,
                    .leash = 2 * slack.leash,
                    .scale = max_real(0.7 * evidence->resolution, slack.leash / 32)};
}

Size tracking_stray_limits(const Evidence *evidence) {
    return (Size){evidence->settings->tile.width / 4, evidence->settings->tile.height / 4};
}

static bool is_blocked(const World *world, const State *state, Point at) {
    return world_tiles_with(world, world_box(world, at.x, at.y), state->motion.keys) & TILE_SOLID;
}

bool tracking_spawn(const Evidence *evidence, const Guess *guess, World *world, State *state) {
    const Physics physics = unknowns_physics(guess, evidence->settings);
    if (physics_fault(&physics)) return false;
    *world = world_of_tiles(&physics, evidence->grid);
    *state = step_appear_at(world, evidence->grid->spawn);

    const Point shift = {guess_or(guess, KEY_START_X, 0), guess_or(guess, KEY_START_Y, 0)};
    state->x += shift.x;
    state->y += shift.y;
    if (shift.y != 0) {
        state->motion = controller_at_rest(world);
        controller_set_grounded(world, &state->motion, false);
    }
    state->wedged = is_blocked(world, state, (Point){state->x, state->y});
    return !state->wedged;
}

// The game decides when a play ends, so this one goes on through a hazard or the goal.
static inline void advance(const World *world, State *state, Buttons buttons) {
    const double fastest = FASTEST_FALL * world->down.tile * world->physics.tick_rate;
    state->status = STATUS_ALIVE;
    state->motion.vy = min_real(state->motion.vy, fastest);
    step_advance(world, state, buttons);
}

static inline double downward(const Guess *guess, const TraceTick *tick) {
    return guess->y_up ? -tick->y : tick->y;
}

void tracking_anchor(const Evidence *evidence, Guess *guess) {
    const TraceTick *first = evidence->traces.items[0].ticks.items;
    guess->values[KEY_ORIGIN_X] = first->x;
    guess->values[KEY_ORIGIN_Y] = downward(guess, first);

    World world;
    State spawn;
    if (!tracking_spawn(evidence, guess, &world, &spawn)) return;
    State state = spawn;
    advance(&world, &state, first->buttons);
    guess->values[KEY_ORIGIN_X] -= state.x - spawn.x;
    guess->values[KEY_ORIGIN_Y] -= state.y - spawn.y;
}

// Puts the player at a place, or as near as the solids allow.
static void move_to(const World *world, State *state, Point to) {
    const Axis *across = &world->across, *down = &world->down;
    to.x = clamp_real(to.x, -FARTHEST_OUTSIDE * across->tile,
                      (world->grid->width + FARTHEST_OUTSIDE) * across->tile);
    to.y = clamp_real(to.y, -FARTHEST_OUTSIDE * down->tile,
                      (world->grid->height + FARTHEST_OUTSIDE) * down->tile);
    const Box box = world_box(world, to.x, to.y);
    if (!(world_tiles_with(world, box, state->motion.keys) & TILE_SOLID)) {
        state->x = to.x;
        state->y = to.y;
        return;
    }

    const double xs[] = {to.x, axis_stop_before(across, box.right),
                         axis_stop_after(across, box.left)};
    const double ys[] = {to.y, axis_stop_before(down, box.bottom), axis_stop_after(down, box.top)};
    double nearest = fabs(state->x - to.x) + fabs(state->y - to.y);
    for (int32_t i = 1; i < 9; i++) {
        const Point clear = {xs[i % 3], ys[i / 3]};
        const double distance = fabs(clear.x - to.x) + fabs(clear.y - to.y);
        if (distance >= nearest || is_blocked(world, state, clear)) continue;
        nearest = distance;
        state->x = clear.x;
        state->y = clear.y;
    }
}

// A pull must not take the feet through a one-way floor on which the recording stays.
static double kept_on_floor(const World *world, Point to, double slack) {
    const Box box = world_box(world, to.x, to.y);
    const double top = axis_stop_before(&world->down, box.bottom);
    const Box feet = {box.left, box.right, box.bottom, box.bottom};
    return to.y - top <= slack && (world_tiles(world, feet) & TILE_ONE_WAY) ? top : to.y;
}

// A small error leaves a player who is at rest alone, who would otherwise lose the floor or wall.
static inline double pull_of(const Tether *tether, double error, bool at_rest) {
    if (fabs(error) > tether->leash) return error;
    return at_rest && fabs(error) < tether->leash / 2 ? 0 : error * tether->gain;
}

static inline void pull(const World *world, const Tether *tether, State *state, Point error,
                        bool stays_level) {
    const Point by = {pull_of(tether, error.x, state->motion.vx == 0),
                      pull_of(tether, error.y, state->motion.grounded)};
    if (by.x == 0 && by.y == 0) return;

    Point to = {state->x - by.x, state->y - by.y};
    if (stays_level && by.y != 0 && state->motion.vy >= 0)
        to.y = kept_on_floor(world, to, tether->leash);
    move_to(world, state, to);
}

// The cost is Cauchy's, the sum of log(1 + (error / scale)²). It is taken as the log of a product,
// a few ticks at a time.
double tracking_cost(Tracker *tracker, const Guess *guess, double limit, double *errors) {
    enum { TICKS_A_PRODUCT = 8 };
    World world;
    State spawn;
    if (!tracking_spawn(tracker->evidence, guess, &world, &spawn)) return INFINITY;

    const Tether tether = tracker->tether;
    const double weight = 1 / (tether.scale * tether.scale);
    const Point offset = {spawn.x - guess->values[KEY_ORIGIN_X],
                          spawn.y - guess->values[KEY_ORIGIN_Y]};
    double cost = 0, product = 1;
    int32_t played = 0;

    FOR_EACH (const Trace, trace, &tracker->evidence->traces) {
        const int32_t count = min_int(trace->ticks.count, tracker->horizon - played);
        State state = spawn;
        for (int32_t i = 0; i < count && cost <= limit; i++) {
            const TraceTick *tick = &trace->ticks.items[i];
            advance(&world, &state, tick->buttons);
            const Point error = {state.x - (tick->x + offset.x),
                                 state.y - (downward(guess, tick) + offset.y)};
            pull(&world, &tether, &state, error, i + 1 < count && tick[1].y == tick->y);

            const Point excess = {error.x - clamp_real(error.x, -tether.band, tether.band),
                                  error.y - clamp_real(error.y, -tether.band, tether.band)};
            if (errors) {
                *errors++ = excess.x;
                *errors++ = excess.y;
            }
            product *= min_real(1 + excess.x * excess.x * weight, 1e12) *
                       min_real(1 + excess.y * excess.y * weight, 1e12);
            if (++played % TICKS_A_PRODUCT != 0) continue;
            cost += real_log(product);
            product = 1;
        }
    }

    tracker->steps += played + STEPS_A_START;
    cost += real_log(product);
    return cost <= limit ? cost : INFINITY;
}

static inline void span_widen(Span *span, double value) {
    *span = (Span){min_real(span->low, value), max_real(span->high, value)};
}

// The largest error, where `drift` is what the errors less the first tick's have been. The first
// tick fixes the origin, but only as well as it was rounded.
static inline double largest_error(Span drift, double resolution) {
    const double origin = clamp_real((drift.low + drift.high) / 2, -resolution / 2, resolution / 2);
    return max_real(drift.high - origin, origin - drift.low);
}

static inline bool is_past(Size errors, Size limits) {
    return errors.width > limits.width || errors.height > limits.height;
}

Match tracking_match(Tracker *tracker, const Guess *guess, Size limits) {
    const Evidence *evidence = tracker->evidence;
    World world;
    State spawn;
    if (!tracking_spawn(evidence, guess, &world, &spawn))
        return (Match){.error = INFINITY, .stray = INFINITY};

    const Size stray = tracking_stray_limits(evidence);
    Match match = {0};
    Point first = {0};
    Span drift_x = {0}, drift_y = {0};
    int32_t played = 0;
    FOR_EACH (const Trace, trace, &evidence->traces) {
        State state = spawn;
        if (match.reach == played) match.status = STATUS_ALIVE;
        for (int32_t i = 0; i < trace->ticks.count && !is_past(match.errors, limits);
             i++, played++) {
            const TraceTick *tick = &trace->ticks.items[i];
            advance(&world, &state, tick->buttons);
            const Point apart = {state.x - tick->x, state.y - downward(guess, tick)};
            if (played == 0) first = apart;

            span_widen(&drift_x, apart.x - first.x);
            span_widen(&drift_y, apart.y - first.y);
            match.errors = (Size){largest_error(drift_x, evidence->resolution),
                                  largest_error(drift_y, evidence->resolution)};
            match.error = max_real(match.errors.width, match.errors.height);

            if (match.reach < played) continue;
            match.stray = match.error;
            if (is_past(match.errors, stray)) continue;
            match.reach++;
            if (state.status != STATUS_ALIVE) match.status = state.status;
        }
    }

    tracker->steps += played + STEPS_A_START;
    return match;
}
