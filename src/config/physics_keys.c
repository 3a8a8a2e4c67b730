// The keys of `physics` are a table. A new key is one row of PHYSICS_KEYS, which gives its name,
// its range and its field in Physics; reading it, and offering it for a misspelt key, follow from
// that.
#include "config/physics_keys.h"

#include <math.h>
#include <stddef.h>

#define SMALLEST 1e-6
#define LARGEST 1e9
// In Physics a brake of 0 is one that was not given. This one changes no speed.
#define NO_BRAKE 1e-30

// The parts of a row. A row whose field is of another type than it reads does not compile.
#define FIELD(member, type)                                                                        \
    .offset = _Generic(((Physics *)0)->member, type : offsetof(Physics, member))
#define RANGE(kind, least, most) .spec.type = (kind), .spec.low = (least), .spec.high = (most)
#define KEY(text) .spec.name = (text)
#define REAL(member, least, most) FIELD(member, double), RANGE(NUMBER_REAL, least, most)
#define POSITIVE(member) FIELD(member, double), RANGE(NUMBER_POSITIVE, SMALLEST, LARGEST)
#define WHOLE(member, least, most) FIELD(member, int32_t), RANGE(NUMBER_WHOLE, least, most)
#define FRACTION(member) FIELD(member, double), RANGE(NUMBER_POSITIVE, SMALLEST, 1)
#define FLAG(member) FIELD(member, bool), .spec.type = NUMBER_FLAG
#define SIZE(member)                                                                               \
    FIELD(member, Size), RANGE(NUMBER_POSITIVE, SMALLEST, LARGEST), .read = read_size
#define PER_SIDE(member) FIELD(member, double *), RANGE(NUMBER_REAL, 0, LARGEST), .read = read_sides
#define OR_NONE(value) .spec.may_be_none = true, .spec.none = (value)

typedef struct Key Key;
typedef void KeyReader(Reader *reader, const Yaml *node, const Key *key, Physics *physics);

struct Key {
    NumberSpec spec;
    size_t offset;   // of the field in Physics
    KeyReader *read; // for a value that is more than one number; else NULL
};

static KeyReader read_size, read_sides, read_dash, read_pool, read_refill, read_wall_jump,
    read_edges;
static KeyReader read_ground_brake, read_air_brake, read_release_speed, read_elsewhere;

static const NumberSpec JUMP_HEIGHT = {
    .name = "jump_height", .type = NUMBER_POSITIVE, .low = SMALLEST, .high = LARGEST};
static const NumberSpec JUMP_TIME = {
    .name = "jump_time", .type = NUMBER_POSITIVE, .low = SMALLEST, .high = LARGEST};

static const Key PHYSICS_KEYS[] = {
    {KEY("tick_rate"), REAL(tick_rate, 1, 1000)},
    {KEY("run_speed"), POSITIVE(run_speed)},
    {KEY("ground_accel"), POSITIVE(ground_accel), OR_NONE(INFINITY)},
    {KEY("air_accel"), POSITIVE(air_accel), OR_NONE(INFINITY)},
    {KEY("air_drag"), REAL(air_drag, 0, LARGEST), OR_NONE(INFINITY)},
    {KEY("air_speed"), POSITIVE(air_speed), OR_NONE(0)},
    {KEY("ground_brake"), REAL(ground_brake, 0, LARGEST), OR_NONE(0), .read = read_ground_brake},
    {KEY("air_brake"), REAL(air_brake, 0, LARGEST), OR_NONE(0), .read = read_air_brake},
    {KEY("turn_accel"), POSITIVE(turn_accel), OR_NONE(0)},
    {KEY("ground_friction"), FRACTION(ground_friction), OR_NONE(0)},
    {KEY("air_friction"), FRACTION(air_friction), OR_NONE(0)},
    {KEY("gravity"), POSITIVE(gravity)},
    {KEY("fall_gravity"), POSITIVE(fall_gravity), OR_NONE(0)},
    {KEY("max_fall"), POSITIVE(max_fall), OR_NONE(INFINITY)},
    {KEY("jump_speed"), POSITIVE(jump_speed)},
    {KEY("jump_height"), .read = read_elsewhere},
    {KEY("jump_time"), .read = read_elsewhere},
    {KEY("jump_cut"), REAL(jump_cut, 0, 1), OR_NONE(1)},
    {KEY("release_speed"), REAL(release_speed, 0, LARGEST), OR_NONE(0), .read = read_release_speed},
    {KEY("jump_hold_ticks"), WHOLE(jump_hold_ticks, 0, 1000), OR_NONE(0)},
    {KEY("takeoff_gravity"), FLAG(takeoff_gravity)},
    {KEY("coyote_ticks"), WHOLE(coyote_ticks, 0, 1000)},
    {KEY("air_jumps"), WHOLE(air_jumps, 0, 99)},
    {KEY("step_up"), REAL(step_up, 0, LARGEST), OR_NONE(0)},
    {KEY("drop_through"), FLAG(drop_through)},
    {KEY("climb_speed"), POSITIVE(climb_speed), OR_NONE(0)},
    {KEY("spring_speed"), POSITIVE(spring_speed), OR_NONE(0)},
    {KEY("wall_slide"), POSITIVE(wall_slide), OR_NONE(0)},
    {KEY("wall_jump"), .read = read_wall_jump},
    {KEY("tile"), SIZE(tile)},
    {KEY("hitbox"), SIZE(hitbox)},
    {KEY("hazard_inset"), PER_SIDE(hazard_inset)},
    {KEY("dash"), .read = read_dash},
    {KEY("edges"), .read = read_edges},
};

static const Key DASH_KEYS[] = {
    {KEY("speed"), POSITIVE(dash.speed)},
    {KEY("ticks"), WHOLE(dash.ticks, 1, 1000)},
    {KEY("cooldown_ticks"), WHOLE(dash.cooldown_ticks, 0, 10000)},
    {KEY("pool"), WHOLE(dash.pool, 0, 99), OR_NONE(1), .read = read_pool},
    {KEY("refill"), .read = read_refill},
};

static const Key WALL_JUMP_KEYS[] = {
    {KEY("speed"), POSITIVE(wall_jump.speed)},
    {KEY("push"), REAL(wall_jump.push, 0, LARGEST)},
    {KEY("lock_ticks"), WHOLE(wall_jump.lock_ticks, 0, 1000), OR_NONE(0)},
};

// So many of the first keys of each have no default.
enum { NEEDED_DASH_KEYS = 4, NEEDED_WALL_JUMP_KEYS = 2 };

static void *field_of(Physics *physics, const Key *key) {
    return (char *)physics + key->offset;
}

static void read_number(Reader *reader, const Yaml *node, const Key *key, Physics *physics) {
    double value = 0;
    if (!reader_number(reader, node, &key->spec, &value)) return;

    void *field = field_of(physics, key);
    switch (key->spec.type) {
    case NUMBER_FLAG: *(bool *)field = value != 0; break;
    case NUMBER_WHOLE: *(int32_t *)field = (int32_t)value; break;
    case NUMBER_REAL:
    case NUMBER_POSITIVE: *(double *)field = value; break;
    }
}

// Reads a mapping by its table, and returns the names in the table.
static Strings read_table(Reader *reader, const Yaml *map, const char *what, const Key *keys,
                          int32_t count, Physics *physics) {
    Strings names = {0};
    for (int32_t i = 0; i < count; i++) {
        const Key *key = &keys[i];
        PUSH(reader->arena, &names, key->spec.name);
        if (!key->read) read_number(reader, yaml_get(map, key->spec.name), key, physics);
    }

    reader_map(reader, map, what, names.items, names.count);

    for (int32_t i = 0; i < count; i++) {
        const Key *key = &keys[i];
        const Yaml *node = key->read ? yaml_get(map, key->spec.name) : NULL;
        if (node) key->read(reader, node, key, physics);
    }
    return names;
}

// A list of `count` numbers, or one for them all.
static void read_list(Reader *reader, const Yaml *node, const NumberSpec *spec, const char *shape,
                      double *const *values, int32_t count) {
    const bool is_list = node->kind == YAML_LIST;
    if (node->kind == YAML_MAP || (is_list && node->items.count != count)) {
        reader_fail(reader, node, "`%s` must be one number, or %s", spec->name, shape);
        return;
    }

    for (int32_t i = 0; i < count; i++) {
        const Yaml *item = is_list ? node->items.items[i] : node;
        if (!reader_number(reader, item, spec, values[i])) return;
    }
}

static void read_size(Reader *reader, const Yaml *node, const Key *key, Physics *physics) {
    Size *size = field_of(physics, key);
    double *const values[] = {&size->width, &size->height};
    read_list(reader, node, &key->spec, "[width, height]", values, COUNT_OF(values));
}

static void read_sides(Reader *reader, const Yaml *node, const Key *key, Physics *physics) {
    double *sides = field_of(physics, key);
    double *const values[] = {&sides[SIDE_TOP], &sides[SIDE_RIGHT], &sides[SIDE_BOTTOM],
                              &sides[SIDE_LEFT]};
    read_list(reader, node, &key->spec, "[top, right, bottom, left]", values, COUNT_OF(values));
}

static void read_ground_brake(Reader *reader, const Yaml *node, const Key *key, Physics *physics) {
    read_number(reader, node, key, physics);
    if (physics->ground_brake == 0 && !reader_says_none(node)) physics->ground_brake = NO_BRAKE;
}

static void read_air_brake(Reader *reader, const Yaml *node, const Key *key, Physics *physics) {
    read_number(reader, node, key, physics);
    physics->has_air_brake = !reader_says_none(node);
}

static void read_release_speed(Reader *reader, const Yaml *node, const Key *key, Physics *physics) {
    read_number(reader, node, key, physics);
    physics->has_release_speed = !reader_says_none(node);
}

static void read_pool(Reader *reader, const Yaml *node, const Key *key, Physics *physics) {
    read_number(reader, node, key, physics);
    physics->dash.free = reader_says_none(node);
}

static void read_refill(Reader *reader, const Yaml *node, const Key *key, Physics *physics) {
    static const char *const PLACES[] = {[false] = "checkpoint", [true] = "ground"};
    int32_t place = 0;
    if (reader_choice(reader, node, key->spec.name, PLACES, COUNT_OF(PLACES), &place))
        physics->dash.ground_refill = place;
}

// For a key that has no field in Physics.
static void read_elsewhere(Reader *reader, const Yaml *node, const Key *key, Physics *physics) {
    (void)reader;
    (void)node;
    (void)key;
    (void)physics;
}

static bool check_is_map(Reader *reader, const Yaml *node, const Key *key) {
    if (node->kind != YAML_MAP)
        reader_fail(reader, node, "`%s` must be `none`, or a mapping such as {speed: 340}",
                    key->spec.name);
    return node->kind == YAML_MAP;
}

static void read_dash(Reader *reader, const Yaml *node, const Key *key, Physics *physics) {
    if (reader_says_none(node)) {
        physics->dash = (Dash){0};
        return;
    }
    if (!check_is_map(reader, node, key)) return;

    // A key that is left out keeps its inherited value, so with no dash to inherit it is needed.
    const bool inherits = physics->dash.ticks > 0;
    const Strings names =
        read_table(reader, node, "`dash`", DASH_KEYS, COUNT_OF(DASH_KEYS), physics);
    if (!inherits)
        reader_require_keys(reader, node, "a `dash` that extends none", names.items,
                            NEEDED_DASH_KEYS);
}

static void read_wall_jump(Reader *reader, const Yaml *node, const Key *key, Physics *physics) {
    if (reader_says_none(node)) {
        physics->wall_jump = (WallJump){0};
        return;
    }
    if (!check_is_map(reader, node, key)) return;

    const bool inherits = physics->wall_jump.speed > 0;
    const Strings names =
        read_table(reader, node, "`wall_jump`", WALL_JUMP_KEYS, COUNT_OF(WALL_JUMP_KEYS), physics);
    if (!inherits)
        reader_require_keys(reader, node, "a `wall_jump` that extends none", names.items,
                            NEEDED_WALL_JUMP_KEYS);
}

const char *const PHYSICS_KEYS_EDGES[] = {
    [EDGE_WALL] = "wall", [EDGE_OPEN] = "open", [EDGE_KILL] = "kill"};

static void read_edges(Reader *reader, const Yaml *node, const Key *key, Physics *physics) {
    static const char *const SIDES[SIDE_COUNT] = {
        [SIDE_TOP] = "top", [SIDE_RIGHT] = "right", [SIDE_BOTTOM] = "bottom", [SIDE_LEFT] = "left"};
    (void)key;
    if (!reader_map(reader, node, "`edges`", SIDES, SIDE_COUNT)) return;

    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        const Yaml *value = yaml_get(node, SIDES[side]);
        int32_t edge = 0;
        if (!reader_choice(reader, value, "edge", PHYSICS_KEYS_EDGES, COUNT_OF(PHYSICS_KEYS_EDGES),
                           &edge))
            continue;
        if (side == SIDE_BOTTOM && edge == EDGE_OPEN)
            reader_fail(
                reader, value,
                "the bottom cannot be `open`, since a fall would never end; use `kill` or `wall`");
        else
            physics->edges[side] = (Edge)edge;
    }
}

bool physics_keys_include(Slice key) {
    for (int32_t i = 0; i < COUNT_OF(PHYSICS_KEYS); i++)
        if (slice_is(key, PHYSICS_KEYS[i].spec.name)) return true;
    return false;
}

// The first of these two keys that the mapping has, or NULL.
static const char *either_key(const Yaml *map, const char *first, const char *second) {
    if (yaml_get(map, first)) return first;
    return yaml_get(map, second) ? second : NULL;
}

// A jump is given by one of two pairs of keys, and the later file's pair counts.
static void read_jump_shape(Reader *reader, const Yaml *map, Physics *physics, JumpShape *jump) {
    const char *by_shape = either_key(map, JUMP_HEIGHT.name, JUMP_TIME.name);
    const char *by_speed = either_key(map, "jump_speed", "gravity");

    if (by_shape && by_speed) {
        Problem *problem = reader_fail(reader, yaml_get(map, by_shape),
                                       "`%s` and `%s` cannot both be given", by_shape, by_speed);
        problem->help = "give `jump_height` and `jump_time`, or `jump_speed` and `gravity`";
    } else if (by_speed) {
        // Whichever of the two is left out keeps the value that the inherited shape gives it.
        const char *fault = jump_shape_solve(*jump, physics);
        if (fault) reader_fail(reader, map, "in what this extends, %s", fault);
        *jump = (JumpShape){0};
    } else if (by_shape) {
        const char *const pair[] = {JUMP_HEIGHT.name, JUMP_TIME.name};
        const char *what = text_format(reader->arena, "a jump given by `%s`", by_shape);
        if (jump->height == 0) reader_require_keys(reader, map, what, pair, COUNT_OF(pair));

        JumpShape given = *jump;
        reader_number(reader, yaml_get(map, JUMP_HEIGHT.name), &JUMP_HEIGHT, &given.height);
        reader_number(reader, yaml_get(map, JUMP_TIME.name), &JUMP_TIME, &given.time);
        if (given.height > 0 && given.time > 0) *jump = given;
    }
}

void physics_keys_read(Reader *reader, const Yaml *node, Physics *physics, JumpShape *jump) {
    read_jump_shape(reader, node, physics, jump);

    // A cut takes the place of an inherited cap, but not of one beside it.
    if (yaml_get(node, "jump_cut")) {
        physics->has_release_speed = false;
        physics->release_speed = 0;
    }
    read_table(reader, node, "`physics`", PHYSICS_KEYS, COUNT_OF(PHYSICS_KEYS), physics);
}
