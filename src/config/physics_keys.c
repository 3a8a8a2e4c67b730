// The keys of `physics` are a table. A new key is one row of PHYSICS_KEYS, which gives its name,
// its range and its field in Physics; reading it, and offering it for a misspelt key, follow from
// that.
#include "config/physics_keys.h"

#include <math.h>
#include <stddef.h>

#define SMALLEST 1e-6
#define LARGEST 1e9

// The parts of a row. A row whose field is of another type than it reads does not compile.
#define FIELD(member, type)                                                                        \
    .offset = _Generic(((Physics *)0)->member, type : offsetof(Physics, member))
#define RANGE(kind, least, most) .spec.type = (kind), .spec.low = (least), .spec.high = (most)
#define KEY(text) .spec.name = (text)
#define REAL(member, least, most) FIELD(member, double), RANGE(NUMBER_REAL, least, most)
#define POSITIVE(member) FIELD(member, double), RANGE(NUMBER_POSITIVE, SMALLEST, LARGEST)
#define WHOLE(member, least, most) FIELD(member, int32_t), RANGE(NUMBER_WHOLE, least, most)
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

static KeyReader read_size, read_sides, read_dash, read_edges;

static const Key PHYSICS_KEYS[] = {
    {KEY("tick_rate"), REAL(tick_rate, 1, 1000)},
    {KEY("run_speed"), POSITIVE(run_speed)},
    {KEY("ground_accel"), POSITIVE(ground_accel), OR_NONE(INFINITY)},
    {KEY("air_accel"), POSITIVE(air_accel), OR_NONE(INFINITY)},
    {KEY("air_drag"), REAL(air_drag, 0, LARGEST), OR_NONE(INFINITY)},
    {KEY("gravity"), POSITIVE(gravity)},
    {KEY("fall_gravity"), POSITIVE(fall_gravity), OR_NONE(0)},
    {KEY("max_fall"), POSITIVE(max_fall), OR_NONE(INFINITY)},
    {KEY("jump_speed"), POSITIVE(jump_speed)},
    {KEY("jump_cut"), REAL(jump_cut, 0, 1), OR_NONE(1)},
    {KEY("takeoff_gravity"), FLAG(takeoff_gravity)},
    {KEY("coyote_ticks"), WHOLE(coyote_ticks, 0, 1000)},
    {KEY("air_jumps"), WHOLE(air_jumps, 0, 99)},
    {KEY("step_up"), REAL(step_up, 0, LARGEST), OR_NONE(0)},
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
    {KEY("pool"), WHOLE(dash.pool, 0, 99)},
};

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

static void read_dash(Reader *reader, const Yaml *node, const Key *key, Physics *physics) {
    if (reader_says_none(node)) {
        physics->dash = (Dash){0};
        return;
    }
    if (node->kind != YAML_MAP) {
        reader_fail(reader, node, "`%s` must be `none`, or a mapping such as {speed: 340}",
                    key->spec.name);
        return;
    }

    // A key that is left out keeps its inherited value, so with no dash to inherit all are needed.
    const bool inherits = physics->dash.ticks > 0;
    const Strings names =
        read_table(reader, node, "`dash`", DASH_KEYS, COUNT_OF(DASH_KEYS), physics);
    if (!inherits)
        reader_require_keys(reader, node, "a `dash` that extends none", names.items, names.count);
}

static void read_edges(Reader *reader, const Yaml *node, const Key *key, Physics *physics) {
    static const char *const SIDES[SIDE_COUNT] = {
        [SIDE_TOP] = "top", [SIDE_RIGHT] = "right", [SIDE_BOTTOM] = "bottom", [SIDE_LEFT] = "left"};
    static const char *const EDGES[] = {
        [EDGE_WALL] = "wall", [EDGE_OPEN] = "open", [EDGE_KILL] = "kill"};
    (void)key;
    if (!reader_map(reader, node, "`edges`", SIDES, SIDE_COUNT)) return;

    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        const Yaml *value = yaml_get(node, SIDES[side]);
        int32_t edge = 0;
        if (!reader_choice(reader, value, "edge", EDGES, COUNT_OF(EDGES), &edge)) continue;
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

void physics_keys_read(Reader *reader, const Yaml *node, Physics *physics) {
    read_table(reader, node, "`physics`", PHYSICS_KEYS, COUNT_OF(PHYSICS_KEYS), physics);
}
