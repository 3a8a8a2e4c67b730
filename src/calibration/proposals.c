#include "calibration/proposals.h"

#include "base/real.h"
#include "calibration/tracking.h"

Guess proposals_first(const Evidence *evidence) {
    const double *units = evidence->units.of;
    Guess guess = {.y_up = evidence->y_up};
    double *values = guess.values;
    for (Key key = 0; key < KEY_COUNT; key++)
        values[key] = unknowns_plain(key);

    values[KEY_WIDTH] = 0.75 * units[UNIT_WIDTH];
    values[KEY_HEIGHT] = 0.875 * units[UNIT_HEIGHT];
    values[KEY_RUN_SPEED] = values[KEY_WALL_JUMP_PUSH] = units[UNIT_RUN];
    values[KEY_GROUND_ACCEL] = values[KEY_AIR_ACCEL] = units[UNIT_STEER] / 4;
    values[KEY_GRAVITY] = units[UNIT_GRAVITY];
    values[KEY_JUMP_SPEED] = units[UNIT_JUMP];
    values[KEY_SPRING_SPEED] = evidence->relevant & KEY_BIT(KEY_SPRING_SPEED)
                                   ? 1.5 * units[UNIT_JUMP]
                                   : evidence->settings->spring_speed;
    return guess;
}

// The value at `share` of the way through a key's usual range.
static double usual_value(const Evidence *evidence, Key key, double share) {
    const Unknown *unknown = &UNKNOWNS[key];
    const double unit = evidence->units.of[unknown->unit];
    if (unknown->low > 0 && unknown->form == FORM_REAL)
        return unit * unknown->low * real_pow(unknown->high / unknown->low, share);

    const double value = unit * (unknown->low + (unknown->high - unknown->low) * share);
    if (unknown->form == FORM_REAL) return value;
    return max_real(round(value), !unknown->may_be_zero);
}

static double drawn_value(const Evidence *evidence, Random *random, Key key) {
    return usual_value(evidence, key, random_real(random, 0, 1));
}

static void add(Proposals *proposals, Guess guess) {
    assert(proposals->count < MAX_PROPOSALS);
    proposals->items[proposals->count++] = guess;
}

static void add_value(const Evidence *evidence, const Guess *guess, Key key, double value,
                      Proposals *proposals) {
    const bool allowed = isnan(value) || span_holds(unknowns_limits(&evidence->units, key), value);
    if (allowed && !guess_agrees(guess, key, value))
        add(proposals, unknowns_with(guess, key, value));
}

// A change of about a thousandth to a third of `size`, either way.
static double drawn_change(Random *random, double size) {
    const double change = size * real_pow(10, random_real(random, -3, -0.5));
    return random_percent(random, 50) ? change : -change;
}

static void add_reals(const Evidence *evidence, Random *random, const Guess *guess, Key key,
                      Proposals *proposals) {
    const bool is_length = key <= KEY_HEIGHT || key >= KEY_START_X;
    const int32_t far = is_length ? 14 : 6, near = is_length ? 8 : 2;
    for (int32_t i = 0; i < far; i++) {
        const double share = (i + random_real(random, 0, 1)) / far;
        add_value(evidence, guess, key, usual_value(evidence, key, share), proposals);
    }

    const double value = guess_or(guess, key, unknowns_neutral(guess, key));
    const double size = is_length ? evidence->units.of[UNKNOWNS[key].unit] : value;
    for (int32_t i = 0; i < near && !isnan(value); i++)
        add_value(evidence, guess, key, value + drawn_change(random, size), proposals);
    if (UNKNOWNS[key].may_be_zero) add_value(evidence, guess, key, 0, proposals);
}

static void add_wholes(const Evidence *evidence, Random *random, const Guess *guess, Key key,
                       Proposals *proposals) {
    enum { MOST = 24 };
    const int32_t first = (int32_t)usual_value(evidence, key, 0);
    const int32_t last = (int32_t)usual_value(evidence, key, 1);
    const int32_t stride = (last - first) / MOST + 1;
    for (int32_t value = first + random_int(random, 0, stride - 1); value <= last; value += stride)
        add_value(evidence, guess, key, value, proposals);

    const double value = guess_or(guess, key, first);
    if (stride == 1 && value < last) return;
    for (int32_t change = -2; change <= 2; change++)
        add_value(evidence, guess, key, value + change, proposals);
    add_value(evidence, guess, key, value * 2, proposals);
}

// Moves one side of the hitbox, since the other may already be right against its walls.
static void add_sides(const Evidence *evidence, Random *random, const Guess *guess,
                      Proposals *proposals) {
    for (int32_t i = 0; i < 16; i++) {
        const double growth = drawn_change(random, 3 * evidence->units.of[UNIT_WIDTH]);
        const double start = guess_or(guess, KEY_START_X, 0) + (i % 2 ? growth : -growth) / 2;
        if (!span_holds(unknowns_limits(&evidence->units, KEY_START_X), start)) continue;
        const Guess moved = unknowns_with(guess, KEY_START_X, start);
        add_value(evidence, &moved, KEY_WIDTH, guess->values[KEY_WIDTH] + growth, proposals);
    }
}

// Moves the spawn to where the recording starts, and keeps the recording where it is on the level.
static void add_start(const Evidence *evidence, const Guess *guess, Key key, Proposals *proposals) {
    const Key origin = key == KEY_START_X ? KEY_ORIGIN_X : KEY_ORIGIN_Y;
    Guess anchored = *guess;
    tracking_anchor(evidence, &anchored);

    const Guess moved = unknowns_with(guess, origin, anchored.values[origin]);
    const double shift = anchored.values[origin] - guess->values[origin];
    add_value(evidence, &moved, key, guess_or(guess, key, 0) + shift, proposals);
}

// Reads a dash off the recording: the level, steady stretch after one of the first presses.
static void read_dash(const Evidence *evidence, Random *random, Guess *guess) {
    const Trace *trace = &evidence->traces.items[random_int(random, 0, evidence->traces.count - 1)];
    const TraceTick *ticks = trace->ticks.items;
    const double slack = evidence->resolution + evidence_floor(evidence);
    for (int32_t start = 0; start + 1 < trace->ticks.count; start++) {
        // Of a dash in the very first tick, only the rest can be read.
        const bool has_begun = start == 0 && (ticks[0].buttons & BUTTON_DASH);
        const bool pressed =
            has_begun || (ticks[start + 1].buttons & ~ticks[start].buttons & BUTTON_DASH);
        const double first = ticks[start + 1].x - ticks[start].x;
        if (!pressed || first == 0 || random_percent(random, 40)) continue;

        int32_t end = start + 1;
        while (end + 1 < trace->ticks.count && end - start < 1000 &&
               ticks[end + 1].y == ticks[start].y &&
               fabs(ticks[end + 1].x - ticks[end].x - first) <= slack)
            end++;
        const double speed = fabs(ticks[end].x - ticks[start].x) / (end - start);
        guess->values[KEY_DASH_SPEED] = max_real(speed * evidence->settings->tick_rate, 1e-6);
        guess->values[KEY_DASH_TICKS] = end - start + has_begun;
        return;
    }
}

// The parts of a move only help together, so they are drawn together.
static void add_moves(const Evidence *evidence, Random *random, const Guess *guess, Key move,
                      Proposals *proposals) {
    const bool is_new = !guess_has(guess, move);
    for (int32_t i = 0; i < MOVE_PROPOSALS; i++) {
        Guess drawn = *guess;
        for (Key key = move; key == move || UNKNOWNS[key].part_of == move; key++)
            if (is_new || (key != move && random_percent(random, 50)))
                drawn.values[key] = drawn_value(evidence, random, key);

        // Without drag, the speed that a move gives is gone in a tick.
        if (i % 8 >= 3 && (is_new || random_percent(random, 50)))
            drawn.values[KEY_AIR_DRAG] = drawn_value(evidence, random, KEY_AIR_DRAG);
        if (move == KEY_DASH_SPEED) {
            if (is_new || i < 4) read_dash(evidence, random, &drawn);
            drawn.values[KEY_DASH_POOL] = i % 4 == 0 ? UNSET : i % 4;
            if (is_new)
                drawn.values[KEY_DASH_COOLDOWN] = floor(drawn.values[KEY_DASH_COOLDOWN] / 3);
        }
        add(proposals, drawn);
    }
}

// Slows a jump that is held for longer, so that it rises as far.
static void keep_height(const Evidence *evidence, const Guess *guess, Guess *changed) {
    const double gravity = guess->values[KEY_GRAVITY], speed = guess->values[KEY_JUMP_SPEED];
    const double pull = gravity / evidence->settings->tick_rate;
    const double before = pull * guess->values[KEY_JUMP_HOLD_TICKS];
    const double after = pull * changed->values[KEY_JUMP_HOLD_TICKS];

    const double slowed = sqrt(after * after + speed * (speed + 2 * before)) - after;
    changed->values[KEY_JUMP_SPEED] = slowed;
    changed->values[KEY_WALL_JUMP_SPEED] *= slowed / speed;
}

void proposals_for_key(const Evidence *evidence, Random *random, const Guess *guess, Key key,
                       Proposals *proposals) {
    const Unknown *unknown = &UNKNOWNS[key];
    const bool is_move = key == KEY_DASH_SPEED || key == KEY_WALL_JUMP_SPEED;
    proposals->count = 0;
    if (unknown->optional) add_value(evidence, guess, key, UNSET, proposals);
    if (is_move) add_moves(evidence, random, guess, key, proposals);
    if (is_move && !guess_has(guess, key)) return;

    if (unknown->form == FORM_REAL)
        add_reals(evidence, random, guess, key, proposals);
    else
        add_wholes(evidence, random, guess, key, proposals);

    if (key == KEY_WIDTH) add_sides(evidence, random, guess, proposals);
    if (key == KEY_JUMP_HOLD_TICKS && random_percent(random, 70))
        for (int32_t i = 0; i < proposals->count; i++)
            keep_height(evidence, guess, &proposals->items[i]);
    if (key == KEY_START_X || key == KEY_START_Y) add_start(evidence, guess, key, proposals);
    // Many games start in the air, and find the floor in their first tick.
    if (key == KEY_START_Y)
        add_value(evidence, guess, key, -evidence_floor(evidence) / 100, proposals);
}

// Steering that slows by a factor each tick, and so finds a top speed of its own.
static void draw_friction(const Evidence *evidence, Random *random, Guess *guess) {
    const double *units = evidence->units.of;
    const double friction = random_real(random, 0.7, 0.96);
    const double speed = random_real(random, 1, 1.8);
    double *values = guess->values;
    values[KEY_GROUND_FRICTION] = values[KEY_AIR_FRICTION] = friction;
    values[KEY_GROUND_ACCEL] = units[UNIT_STEER] * speed * (1 - friction) / friction;
    values[KEY_AIR_ACCEL] = values[KEY_GROUND_ACCEL];
    values[KEY_RUN_SPEED] = units[UNIT_RUN] * random_real(random, 1, 1.6) / friction;
    values[KEY_GROUND_BRAKE] = values[KEY_AIR_BRAKE] = 0;
}

Guess proposals_restart(const Evidence *evidence, Random *random, const Guess *guess, Along along) {
    const Guess first = proposals_first(evidence);
    const Key from = along == ALONG_X ? KEY_RUN_SPEED : KEY_GRAVITY;
    const Key to = along == ALONG_X ? KEY_AIR_DRAG : KEY_STEP_UP;
    Guess fresh = *guess;
    for (Key key = from; key <= to; key++)
        fresh.values[key] = first.values[key];

    double *values = fresh.values;
    if (along == ALONG_Y) {
        // A short recording may have given a poor idea of the usual values.
        const double spread = random_percent(random, 30) ? 8 : 1.5;
        values[KEY_JUMP_SPEED] *= real_pow(spread, random_real(random, -0.3, 0.7));
        values[KEY_GRAVITY] *= real_pow(spread, random_real(random, -1, 1));
        values[KEY_FALL_GRAVITY] = values[KEY_GRAVITY];
        const Key release = random_percent(random, 50) ? KEY_JUMP_CUT : KEY_RELEASE_SPEED;
        values[release] = drawn_value(evidence, random, release);
        if (random_percent(random, 40))
            values[KEY_JUMP_HOLD_TICKS] = drawn_value(evidence, random, KEY_JUMP_HOLD_TICKS);
        return fresh;
    }

    for (Key key = KEY_GROUND_ACCEL; key <= KEY_AIR_BRAKE; key++)
        values[key] = usual_value(evidence, key, random_real(random, 0.2, 0.8));
    if (random_percent(random, 50)) draw_friction(evidence, random, &fresh);
    values[KEY_AIR_SPEED] = values[KEY_RUN_SPEED];
    values[KEY_AIR_DRAG] = drawn_value(evidence, random, KEY_AIR_DRAG);
    return fresh;
}
