// What a calibration solves for: the keys of `physics`, and how the recording lies on the level.
// A guess is a plain vector of their values, so that the search can treat them all alike.
#pragma once

#include <math.h>

#include "engine/state.h"

// The keys are in the order in which they are printed.
typedef enum {
    KEY_WIDTH,
    KEY_HEIGHT,
    KEY_RUN_SPEED,
    KEY_AIR_SPEED,
    KEY_GROUND_ACCEL,
    KEY_AIR_ACCEL,
    KEY_GROUND_BRAKE,
    KEY_AIR_BRAKE,
    KEY_TURN_ACCEL,
    KEY_GROUND_FRICTION,
    KEY_AIR_FRICTION,
    KEY_AIR_DRAG,
    KEY_GRAVITY,
    KEY_FALL_GRAVITY,
    KEY_MAX_FALL,
    KEY_JUMP_SPEED,
    KEY_JUMP_CUT,
    KEY_RELEASE_SPEED,
    KEY_JUMP_HOLD_TICKS,
    KEY_TAKEOFF_GRAVITY,
    KEY_COYOTE_TICKS,
    KEY_AIR_JUMPS,
    KEY_STEP_UP,
    KEY_DROP_THROUGH,
    KEY_CLIMB_SPEED,
    KEY_SPRING_SPEED,
    KEY_WALL_SLIDE,
    KEY_WALL_JUMP_SPEED,
    KEY_WALL_JUMP_PUSH,
    KEY_WALL_JUMP_LOCK,
    KEY_DASH_SPEED,
    KEY_DASH_TICKS,
    KEY_DASH_COOLDOWN,
    KEY_DASH_POOL,
    KEY_DASH_REFILL,
    // Whether an edge is a wall where the settings say not, or the reverse. In the order of Side.
    KEY_OTHER_TOP,
    KEY_OTHER_RIGHT,
    KEY_OTHER_BOTTOM,
    KEY_OTHER_LEFT,
    // How far the game's spawn is from ours.
    KEY_START_X,
    KEY_START_Y,
    // What the recording calls that place.
    KEY_ORIGIN_X,
    KEY_ORIGIN_Y,
    KEY_COUNT,
    PHYSICS_KEY_COUNT = KEY_START_X,
} Key;

// A set of Key.
typedef uint64_t KeySet;

#define KEY_BIT(key) ((KeySet)1 << (key))
#define PHYSICS_KEYS (KEY_BIT(PHYSICS_KEY_COUNT) - 1)
// The value of a key that is `none`.
#define UNSET ((double)NAN)

typedef enum { ALONG_X = 1, ALONG_Y = 2, ALONG_BOTH = 3 } Along;
typedef enum { FORM_REAL, FORM_WHOLE, FORM_FLAG } KeyForm;

// What a key's usual range is a multiple of.
typedef enum {
    UNIT_ONE,
    UNIT_TICKS, // of a second
    UNIT_WIDTH, // of a tile
    UNIT_HEIGHT,
    UNIT_RUN,   // the usual speed sideways
    UNIT_STEER, // the acceleration that gives it in one tick
    UNIT_JUMP,  // the usual speed of a jump
    UNIT_GRAVITY,
    UNIT_COUNT,
} Unit;

typedef struct {
    double of[UNIT_COUNT];
} Units;

typedef struct {
    const char *name;   // as in the settings
    const char *record; // what shows it; NULL if it is never reported as undetermined
    size_t offset;      // of its field in Physics; 0 if it has none
    double off;         // what that field holds when the key is UNSET
    double low, high;   // its usual range, which is searched; a fit may go beyond
    Unit unit;
    KeyForm form;
    Along along;     // the coordinates that a change of it moves
    Key part_of;     // the key that turns it on, or 0
    Buttons buttons; // it shows only if one of these is pressed, unless there are none,
    Tiles tiles;     // and likewise only in a level with these
    bool optional;   // it may be UNSET
    bool may_be_zero;
} Unknown;

extern const Unknown UNKNOWNS[KEY_COUNT];

// Whether every game has a value of its own for it.
static inline bool unknowns_is_essential(Key key) {
    return UNKNOWNS[key].form == FORM_REAL && !UNKNOWNS[key].optional;
}

typedef struct {
    double values[KEY_COUNT];
    bool y_up; // in the recording
} Guess;

static inline bool guess_has(const Guess *guess, Key key) {
    return !isnan(guess->values[key]);
}

static inline double guess_or(const Guess *guess, Key key, double otherwise) {
    return guess_has(guess, key) ? guess->values[key] : otherwise;
}

// False for a part of a move that is off.
static inline bool guess_uses(const Guess *guess, Key key) {
    return !UNKNOWNS[key].part_of || guess_has(guess, UNKNOWNS[key].part_of);
}

static inline bool guess_agrees(const Guess *guess, Key key, double value) {
    return guess_has(guess, key) ? guess->values[key] == value : isnan(value);
}

// The guess that stands for this physics, at our spawn.
Guess unknowns_of(const Physics *physics);
// The physics of a guess. What is not fitted comes from `settings`.
Physics unknowns_physics(const Guess *guess, const Physics *settings);
// A copy with one value changed, and without a key that this one replaces.
Guess unknowns_with(const Guess *guess, Key key, double value);
// The same motion with `takeoff_gravity` on or off. A jump that is spared a tick of gravity is
// exactly a faster one that is not.
Guess unknowns_with_takeoff(const Guess *guess, bool takeoff_gravity, double tick_rate);
// The value at which a key that is unset would change nothing, or UNSET if it has none.
double unknowns_neutral(const Guess *guess, Key key);
// The same motion, with each speed and acceleration that another key stands in for given by itself.
Guess unknowns_spelt_out(const Guess *guess);
// The value of a whole number or a flag that a plain game has.
double unknowns_plain(Key key);
// The values that a key may take.
Span unknowns_limits(const Units *units, Key key);
// How many keys a plain game could do without.
int32_t unknowns_extras(const Guess *guess);
