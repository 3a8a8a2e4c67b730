#include "calibration/unknowns.h"

#include <stddef.h>

// As in the settings: in Physics a ground brake of 0 is one that was not given.
#define NO_BRAKE 1e-30

#define REAL(member) .name = #member, .offset = offsetof(Physics, member), .form = FORM_REAL
#define WHOLE(member) .name = #member, .offset = offsetof(Physics, member), .form = FORM_WHOLE
#define SWITCH(text) .name = (text), .form = FORM_FLAG, .high = 1, .may_be_zero = true
#define FLAG(member) SWITCH(#member), .offset = offsetof(Physics, member)
#define RANGE(kind, least, most) .unit = (kind), .low = (least), .high = (most)
#define OR_NONE(value) .optional = true, .off = (value)
#define OR_ZERO .may_be_zero = true
#define X .along = ALONG_X
#define Y .along = ALONG_Y
#define XY .along = ALONG_BOTH
#define STEERED .buttons = (BUTTON_LEFT | BUTTON_RIGHT)
#define JUMPED .buttons = BUTTON_JUMP
#define WALL_JUMPED JUMPED, .record = "in the air against a wall, jump, and steer back at once"
#define DASHED .buttons = BUTTON_DASH

static const char RUN[] = "from rest, run on the ground until the speed is steady, and let go";
static const char FLY[] = "jump from rest, steer until the speed is steady, and let go in the air";
static const char JUMP[] = "make a full jump in the open, with jump held until the landing";
static const char TAP[] = "let go of jump after one tick, and in another jump half-way up";
static const char DASH[] = "dash in the open, and again as soon and as often as the game allows";

const Unknown UNKNOWNS[KEY_COUNT] = {
    [KEY_WIDTH] = {REAL(hitbox.width), X, RANGE(UNIT_WIDTH, 0.25, 2.1),
                   .record = "walk into a wall on the left, and one on the right"},
    [KEY_HEIGHT] = {REAL(hitbox.height), Y, RANGE(UNIT_HEIGHT, 0.25, 3),
                    .record = "jump into a ceiling"},
    [KEY_RUN_SPEED] = {REAL(run_speed), X, RANGE(UNIT_RUN, 0.5, 2.5), STEERED, .record = RUN},
    [KEY_AIR_SPEED] = {REAL(air_speed), X, RANGE(UNIT_RUN, 0.4, 2.5), OR_NONE(0), STEERED,
                       .record = FLY},
    [KEY_GROUND_ACCEL] = {REAL(ground_accel), X, RANGE(UNIT_STEER, 0.015, 1.5), OR_NONE(INFINITY),
                          STEERED, .record = RUN},
    [KEY_AIR_ACCEL] = {REAL(air_accel), X, RANGE(UNIT_STEER, 0.01, 1.5), OR_NONE(INFINITY), STEERED,
                       .record = FLY},
    [KEY_GROUND_BRAKE] = {REAL(ground_brake), X, RANGE(UNIT_STEER, 0.01, 2), OR_NONE(0), OR_ZERO,
                          STEERED, .record = RUN},
    [KEY_AIR_BRAKE] = {REAL(air_brake), X, RANGE(UNIT_STEER, 0.005, 2), OR_NONE(0), OR_ZERO,
                       STEERED, .record = FLY},
    [KEY_TURN_ACCEL] = {REAL(turn_accel), X, RANGE(UNIT_STEER, 0.02, 2.5), OR_NONE(0), STEERED,
                        .record = "turn round at full speed"},
    [KEY_GROUND_FRICTION] = {REAL(ground_friction), X, RANGE(UNIT_ONE, 0.6, 1), OR_NONE(0), STEERED,
                             .record = RUN},
    [KEY_AIR_FRICTION] = {REAL(air_friction), X, RANGE(UNIT_ONE, 0.7, 1), OR_NONE(0), STEERED,
                          .record = FLY},
    [KEY_AIR_DRAG] = {REAL(air_drag), X, RANGE(UNIT_STEER, 0.005, 1), OR_NONE(INFINITY), OR_ZERO,
                      STEERED,
                      .record = "take off faster than the air's top speed, and keep steering"},
    [KEY_GRAVITY] = {REAL(gravity), Y, RANGE(UNIT_GRAVITY, 0.3, 3), .record = JUMP},
    [KEY_FALL_GRAVITY] = {REAL(fall_gravity), Y, RANGE(UNIT_GRAVITY, 0.4, 3), OR_NONE(0),
                          .record = JUMP},
    [KEY_MAX_FALL] = {REAL(max_fall), Y, RANGE(UNIT_JUMP, 0.3, 2.5), OR_NONE(INFINITY),
                      .record = "fall as far as the level allows"},
    [KEY_JUMP_SPEED] = {REAL(jump_speed), Y, RANGE(UNIT_JUMP, 0.5, 2.5), JUMPED, .record = JUMP},
    [KEY_JUMP_CUT] = {REAL(jump_cut), Y, RANGE(UNIT_ONE, 0, 0.95), OR_NONE(1), OR_ZERO, JUMPED,
                      .record = TAP},
    [KEY_RELEASE_SPEED] = {REAL(release_speed), Y, RANGE(UNIT_JUMP, 0, 1), OR_NONE(0), OR_ZERO,
                           JUMPED, .record = TAP},
    [KEY_JUMP_HOLD_TICKS] = {WHOLE(jump_hold_ticks), Y, RANGE(UNIT_TICKS, 0, 0.4), OR_ZERO, JUMPED,
                             .record = JUMP},
    [KEY_TAKEOFF_GRAVITY] = {FLAG(takeoff_gravity), Y, JUMPED},
    [KEY_COYOTE_TICKS] = {WHOLE(coyote_ticks), Y, RANGE(UNIT_TICKS, 0, 0.25), OR_ZERO, JUMPED,
                          .record = "run off a ledge and jump, a tick later each time"},
    [KEY_AIR_JUMPS] = {WHOLE(air_jumps), Y, RANGE(UNIT_ONE, 0, 5), OR_ZERO, JUMPED,
                       .record = "press jump in the air until it does nothing"},
    [KEY_STEP_UP] = {REAL(step_up), Y, RANGE(UNIT_HEIGHT, 0.03, 1.1), OR_NONE(0), STEERED,
                     .record = "steer into a ledge with the feet just below its top"},
    [KEY_DROP_THROUGH] = {FLAG(drop_through), Y, .buttons = BUTTON_DOWN, .tiles = TILE_ONE_WAY,
                          .record = "hold down on a one-way floor"},
    [KEY_CLIMB_SPEED] = {REAL(climb_speed), XY, RANGE(UNIT_RUN, 0.15, 2), OR_NONE(0),
                         .buttons = BUTTON_UP | BUTTON_DOWN, .tiles = TILE_LADDER,
                         .record = "climb a ladder"},
    [KEY_SPRING_SPEED] = {REAL(spring_speed), Y, RANGE(UNIT_JUMP, 0.5, 3), .tiles = TILE_SPRING,
                          .record = "land on a spring"},
    [KEY_WALL_SLIDE] = {REAL(wall_slide), Y, RANGE(UNIT_JUMP, 0.04, 0.9), OR_NONE(0), STEERED,
                        .record = "fall down a wall while steering into it"},
    [KEY_WALL_JUMP_SPEED] = {REAL(wall_jump.speed), Y, RANGE(UNIT_JUMP, 0.5, 1.5), OR_NONE(0),
                             WALL_JUMPED},
    [KEY_WALL_JUMP_PUSH] = {REAL(wall_jump.push), X, RANGE(UNIT_RUN, 0, 2.5), OR_ZERO,
                            .part_of = KEY_WALL_JUMP_SPEED, WALL_JUMPED},
    [KEY_WALL_JUMP_LOCK] = {WHOLE(wall_jump.lock_ticks), X, RANGE(UNIT_TICKS, 0, 0.35), OR_ZERO,
                            .part_of = KEY_WALL_JUMP_SPEED, WALL_JUMPED},
    [KEY_DASH_SPEED] = {REAL(dash.speed), X, RANGE(UNIT_RUN, 0.8, 5), OR_NONE(0), DASHED,
                        .record = DASH},
    [KEY_DASH_TICKS] = {WHOLE(dash.ticks), XY, RANGE(UNIT_TICKS, 0, 0.35),
                        .part_of = KEY_DASH_SPEED, DASHED, .record = DASH},
    [KEY_DASH_COOLDOWN] = {WHOLE(dash.cooldown_ticks), XY, RANGE(UNIT_TICKS, 0, 1.2), OR_ZERO,
                           .part_of = KEY_DASH_SPEED, DASHED, .record = DASH},
    [KEY_DASH_POOL] = {WHOLE(dash.pool), XY, RANGE(UNIT_ONE, 1, 9), OR_NONE(1),
                       .part_of = KEY_DASH_SPEED, DASHED, .record = DASH},
    [KEY_DASH_REFILL] = {SWITCH("dash.refill"), .offset = offsetof(Physics, dash.ground_refill), XY,
                         .part_of = KEY_DASH_SPEED, DASHED,
                         .record = "use up the dashes, land away from any checkpoint, and dash"},
    [KEY_OTHER_TOP] = {SWITCH("edges.top"), Y},
    [KEY_OTHER_RIGHT] = {SWITCH("edges.right"), X},
    [KEY_OTHER_BOTTOM] = {SWITCH("edges.bottom"), Y},
    [KEY_OTHER_LEFT] = {SWITCH("edges.left"), X},
    [KEY_START_X] = {X, RANGE(UNIT_WIDTH, -0.6, 0.6), OR_NONE(0)},
    [KEY_START_Y] = {XY, RANGE(UNIT_HEIGHT, -1, 0.6), OR_NONE(0)},
    [KEY_ORIGIN_X] = {X, RANGE(UNIT_WIDTH, -1, 1)},
    [KEY_ORIGIN_Y] = {Y, RANGE(UNIT_HEIGHT, -1, 1)},
};

static double read_field(const Physics *physics, const Unknown *unknown) {
    const void *field = (const char *)physics + unknown->offset;
    if (unknown->form == FORM_FLAG) return *(const bool *)field;
    return unknown->form == FORM_WHOLE ? *(const int32_t *)field : *(const double *)field;
}

static void write_field(Physics *physics, const Unknown *unknown, double value) {
    void *field = (char *)physics + unknown->offset;
    switch (unknown->form) {
    case FORM_FLAG: *(bool *)field = value != 0; break;
    case FORM_WHOLE: *(int32_t *)field = (int32_t)value; break;
    case FORM_REAL: *(double *)field = value; break;
    }
}

Guess unknowns_of(const Physics *physics) {
    Guess guess = {0};
    double *values = guess.values;
    for (Key key = 0; key < KEY_COUNT; key++) {
        const Unknown *unknown = &UNKNOWNS[key];
        if (unknown->offset) values[key] = read_field(physics, unknown);
        if (unknown->optional && values[key] == unknown->off) values[key] = UNSET;
    }

    if (physics->ground_brake == NO_BRAKE) values[KEY_GROUND_BRAKE] = 0;
    values[KEY_AIR_BRAKE] = physics->has_air_brake ? physics->air_brake : UNSET;
    values[KEY_RELEASE_SPEED] = physics->has_release_speed ? physics->release_speed : UNSET;
    if (physics->has_release_speed) values[KEY_JUMP_CUT] = UNSET;

    const Dash *dash = &physics->dash;
    if (dash->pool == 0) values[KEY_DASH_SPEED] = UNSET;
    values[KEY_DASH_POOL] = dash->free || dash->pool == 0 ? UNSET : dash->pool;
    return guess;
}

Physics unknowns_physics(const Guess *guess, const Physics *settings) {
    Physics physics = *settings;
    for (Key key = 0; key < PHYSICS_KEY_COUNT; key++) {
        const Unknown *unknown = &UNKNOWNS[key];
        const double value = guess_uses(guess, key) ? guess_or(guess, key, unknown->off) : 0;
        if (unknown->offset) write_field(&physics, unknown, value);
    }

    if (guess->values[KEY_GROUND_BRAKE] == 0) physics.ground_brake = NO_BRAKE;
    physics.has_air_brake = guess_has(guess, KEY_AIR_BRAKE);
    physics.has_release_speed = guess_has(guess, KEY_RELEASE_SPEED);
    physics.dash.free = guess_has(guess, KEY_DASH_SPEED) && !guess_has(guess, KEY_DASH_POOL);

    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (guess->values[KEY_OTHER_TOP + side] == 0) continue;
        const Edge no_wall = side == SIDE_BOTTOM ? EDGE_KILL : EDGE_OPEN;
        physics.edges[side] = settings->edges[side] == EDGE_WALL ? no_wall : EDGE_WALL;
    }
    return physics;
}

Guess unknowns_with(const Guess *guess, Key key, double value) {
    Guess changed = *guess;
    changed.values[key] = value;
    if (key == KEY_JUMP_CUT && !isnan(value)) changed.values[KEY_RELEASE_SPEED] = UNSET;
    if (key == KEY_RELEASE_SPEED && !isnan(value)) changed.values[KEY_JUMP_CUT] = UNSET;
    return changed;
}

Guess unknowns_with_takeoff(const Guess *guess, bool takeoff_gravity, double tick_rate) {
    Guess changed = unknowns_with(guess, KEY_TAKEOFF_GRAVITY, takeoff_gravity);
    if (guess->values[KEY_JUMP_HOLD_TICKS] > 0) return changed;

    const double ticks = takeoff_gravity - guess->values[KEY_TAKEOFF_GRAVITY];
    changed.values[KEY_JUMP_SPEED] += ticks * guess->values[KEY_GRAVITY] / tick_rate;
    changed.values[KEY_WALL_JUMP_SPEED] += ticks * guess->values[KEY_GRAVITY] / tick_rate;
    return changed;
}

double unknowns_neutral(const Guess *guess, Key key) {
    const double *values = guess->values;
    switch (key) {
    case KEY_AIR_SPEED: return values[KEY_RUN_SPEED];
    case KEY_CLIMB_SPEED: return values[KEY_RUN_SPEED] / 2;
    case KEY_GROUND_BRAKE:
    case KEY_TURN_ACCEL: return values[KEY_GROUND_ACCEL];
    case KEY_AIR_BRAKE: return values[KEY_AIR_ACCEL];
    case KEY_FALL_GRAVITY: return values[KEY_GRAVITY];
    case KEY_GROUND_FRICTION:
    case KEY_AIR_FRICTION: return 1;
    case KEY_START_X:
    case KEY_START_Y: return 0;
    default: return UNSET;
    }
}

Guess unknowns_spelt_out(const Guess *guess) {
    static const Key FOLLOWERS[] = {KEY_AIR_SPEED, KEY_CLIMB_SPEED, KEY_GROUND_BRAKE, KEY_AIR_BRAKE,
                                    KEY_FALL_GRAVITY};
    Guess full = *guess;
    for (int32_t i = 0; i < COUNT_OF(FOLLOWERS); i++)
        full.values[FOLLOWERS[i]] =
            guess_or(guess, FOLLOWERS[i], unknowns_neutral(guess, FOLLOWERS[i]));
    return full;
}

double unknowns_plain(Key key) {
    if (UNKNOWNS[key].optional) return UNSET;
    return key == KEY_TAKEOFF_GRAVITY || key == KEY_DASH_TICKS;
}

Span unknowns_limits(const Units *units, Key key) {
    const Unknown *unknown = &UNKNOWNS[key];
    const double unit = units->of[unknown->unit];
    const Span usual = {unknown->low * unit, unknown->high * unit};
    if (key >= KEY_ORIGIN_X) return (Span){-INFINITY, INFINITY};
    if (key >= KEY_START_X || unknown->form == FORM_FLAG) return usual;
    if (unknown->form == FORM_WHOLE)
        return (Span){!unknown->may_be_zero, unknown->unit == UNIT_TICKS ? 1000 : 99};

    const double least = unknown->may_be_zero ? 0 : max_real(usual.low / 16, 1e-6);
    return (Span){least, unknown->unit == UNIT_ONE ? 1 : min_real(usual.high * 64, 1e9)};
}

int32_t unknowns_extras(const Guess *guess) {
    int32_t extras = 0;
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (guess_uses(guess, key) && !unknowns_is_essential(key))
            extras += !guess_agrees(guess, key, unknowns_plain(key));
    }
    return extras;
}
