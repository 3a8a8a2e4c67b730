#include "config/physics_keys.h"

#include <math.h>
#include <stddef.h>

#define SMALLEST 1e-6
#define LARGEST 1e9
#define POSITIVE(key) .name = (key), .type = NUMBER_POSITIVE, .low = SMALLEST, .high = LARGEST
#define OR_NONE(value) .may_be_none = true, .none = (value)

typedef struct {
    size_t offset; // in Physics: of a bool for a flag, an int32_t for a whole number, else a double
    NumberSpec spec;
} Field;

static const Field FIELDS[] = {
    {offsetof(Physics, tick_rate), {.name = "tick_rate", .low = 1, .high = 1000}},
    {offsetof(Physics, run_speed), {POSITIVE("run_speed")}},
    {offsetof(Physics, ground_accel), {POSITIVE("ground_accel"), OR_NONE(INFINITY)}},
    {offsetof(Physics, air_accel), {POSITIVE("air_accel"), OR_NONE(INFINITY)}},
    {offsetof(Physics, air_drag), {.name = "air_drag", .high = LARGEST, OR_NONE(INFINITY)}},
    {offsetof(Physics, gravity), {POSITIVE("gravity")}},
    {offsetof(Physics, fall_gravity), {POSITIVE("fall_gravity"), OR_NONE(0)}},
    {offsetof(Physics, max_fall), {POSITIVE("max_fall"), OR_NONE(INFINITY)}},
    {offsetof(Physics, jump_speed), {POSITIVE("jump_speed")}},
    {offsetof(Physics, jump_cut), {.name = "jump_cut", .high = 1, OR_NONE(1)}},
    {offsetof(Physics, takeoff_gravity), {.name = "takeoff_gravity", .type = NUMBER_FLAG}},
    {offsetof(Physics, coyote_ticks), {.name = "coyote_ticks", .type = NUMBER_WHOLE, .high = 1000}},
    {offsetof(Physics, air_jumps), {.name = "air_jumps", .type = NUMBER_WHOLE, .high = 99}},
};

static const Field DASH_FIELDS[] = {
    {offsetof(Physics, dash.speed), {POSITIVE("speed")}},
    {offsetof(Physics, dash.ticks),
     {.name = "ticks", .type = NUMBER_WHOLE, .low = 1, .high = 1000}},
    {offsetof(Physics, dash.cooldown_ticks),
     {.name = "cooldown_ticks", .type = NUMBER_WHOLE, .high = 10000}},
    {offsetof(Physics, dash.pool), {.name = "pool", .type = NUMBER_WHOLE, .high = 99}},
};

static const char *const OTHER_KEYS[] = {"tile", "hitbox", "hazard_inset", "dash", "edges"};

static const char *const SIDES[SIDE_COUNT] = {"top", "right", "bottom", "left"};

// Reads the fields that the map holds, and lists the names of them all.
static void read_fields(Reader *reader, const Yaml *map, const Field *fields, int32_t count,
                        Physics *physics, const char **names) {
    for (int32_t i = 0; i < count; i++) {
        const NumberSpec *spec = &fields[i].spec;
        void *field = (char *)physics + fields[i].offset;
        double value = 0;
        names[i] = spec->name;
        if (!reader_number(reader, yaml_get(map, spec->name), spec, &value)) continue;
        if (spec->type == NUMBER_FLAG)
            *(bool *)field = value != 0;
        else if (spec->type == NUMBER_WHOLE)
            *(int32_t *)field = (int32_t)value;
        else
            *(double *)field = value;
    }
}

// A list of `count` numbers, or one for them all.
static void read_numbers(Reader *reader, const Yaml *map, NumberSpec spec, const char *shape,
                         double *const *values, int32_t count) {
    const Yaml *node = yaml_get(map, spec.name);
    if (!node) return;
    if (node->kind == YAML_MAP || (node->kind == YAML_LIST && node->items.count != count)) {
        reader_fail(reader, node, "`%s` must be one number, or %s", spec.name, shape);
        return;
    }
    for (int32_t i = 0; i < count; i++)
        if (!reader_number(reader, node->kind == YAML_LIST ? node->items.items[i] : node, &spec,
                           values[i]))
            return;
}

static void read_dash(Reader *reader, const Yaml *node, Physics *physics) {
    if (!node) return;
    if (reader_says_none(node)) {
        physics->dash = (Dash){0};
        return;
    }
    if (node->kind != YAML_MAP) {
        reader_fail(reader, node, "`dash` must be `none`, or a mapping such as {speed: 340}");
        return;
    }
    const bool had_none = physics->dash.ticks == 0;
    const char *names[COUNT_OF(DASH_FIELDS)];
    read_fields(reader, node, DASH_FIELDS, COUNT_OF(DASH_FIELDS), physics, names);
    if (reader_map(reader, node, "`dash`", names, COUNT_OF(names)) && had_none)
        reader_require_keys(reader, node, "a `dash` that extends none", names, COUNT_OF(names));
}

static void read_edges(Reader *reader, const Yaml *node, Physics *physics) {
    static const char *const EDGES[] = {"wall", "open", "kill"};
    if (!node || !reader_map(reader, node, "`edges`", SIDES, SIDE_COUNT)) return;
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

bool is_physics_key(Slice key) {
    for (int32_t i = 0; i < COUNT_OF(FIELDS); i++)
        if (slice_is(key, FIELDS[i].spec.name)) return true;
    return names_find(key, OTHER_KEYS, COUNT_OF(OTHER_KEYS)) >= 0;
}

void read_physics(Reader *reader, const Yaml *node, Physics *physics) {
    const char *names[COUNT_OF(FIELDS) + COUNT_OF(OTHER_KEYS)];
    memcpy(names + COUNT_OF(FIELDS), OTHER_KEYS, sizeof OTHER_KEYS);
    double *inset = physics->hazard_inset;
    read_fields(reader, node, FIELDS, COUNT_OF(FIELDS), physics, names);
    reader_map(reader, node, "`physics`", names, COUNT_OF(names));
    read_numbers(reader, node, (NumberSpec){POSITIVE("tile")}, "[width, height]",
                 (double *[]){&physics->tile.width, &physics->tile.height}, 2);
    read_numbers(reader, node, (NumberSpec){POSITIVE("hitbox")}, "[width, height]",
                 (double *[]){&physics->hitbox.width, &physics->hitbox.height}, 2);
    read_numbers(reader, node, (NumberSpec){.name = "hazard_inset", .high = LARGEST},
                 "[top, right, bottom, left]", (double *[]){inset, inset + 1, inset + 2, inset + 3},
                 SIDE_COUNT);
    read_dash(reader, yaml_get(node, "dash"), physics);
    read_edges(reader, yaml_get(node, "edges"), physics);
}
