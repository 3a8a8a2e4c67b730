#include "calibration/physics_yaml.h"

#include <float.h>

#include "config/physics_keys.h"

static const char AS_IN_SETTINGS[] = "not measured: as in the settings";

typedef struct {
    Buffer *out;
    const Calibration *calibration;
    Guess printed, settings;
} Writer;

// The shortest text that reads back as the same number.
static const char *number_text(Arena *arena, double value) {
    for (int32_t digits = DBL_DIG;; digits++) {
        const char *text = text_format(arena, "%.*g", digits, value);
        if (digits == DBL_DECIMAL_DIG || strtod(text, NULL) == value) return text;
    }
}

static const char *value_text(const Writer *writer, Key key) {
    const double value = writer->printed.values[key];
    if (isnan(value)) return "none";
    if (key == KEY_DASH_REFILL) return value != 0 ? "ground" : "checkpoint";
    if (UNKNOWNS[key].form == FORM_FLAG) return value != 0 ? "true" : "false";
    return number_text(writer->out->arena, value);
}

// NULL for a key that is measured.
static const char *caveat_of(const Writer *writer, Key key) {
    const Calibration *calibration = writer->calibration;
    if (key == KEY_TAKEOFF_GRAVITY) return caveat_of(writer, KEY_JUMP_SPEED);

    const Key move = UNKNOWNS[key].part_of;
    const bool move_is_kept = move && !guess_has(&calibration->guess, move);
    if (move_is_kept || (calibration->kept & KEY_BIT(key))) return AS_IN_SETTINGS;

    switch (calibration->keys[key].certainty) {
    case CERTAINTY_MOOT:
    case CERTAINTY_MEASURED: break;
    case CERTAINTY_ROUGH: return "roughly: to within a quarter";
    case CERTAINTY_NONE: return "not measured: other values fit too";
    }
    if (calibration->evidence.relevant & KEY_BIT(key)) return NULL;
    return key == KEY_DASH_SPEED ? "the game has no such button" : "not measured";
}

static void write_line(const Writer *writer, const char *line, const char *caveat) {
    if (caveat)
        buffer_printf(writer->out, "%-27s  # %s\n", line, caveat);
    else
        buffer_printf(writer->out, "%s\n", line);
}

static void write_key(const Writer *writer, Key key, const char *indent, const char *name) {
    const char *line =
        text_format(writer->out->arena, "%s%s: %s", indent, name, value_text(writer, key));
    write_line(writer, line, caveat_of(writer, key));
}

static void write_sizes(const Writer *writer) {
    Arena *arena = writer->out->arena;
    const Physics *physics = &writer->calibration->physics;
    buffer_printf(writer->out, "  tick_rate: %s\n  tile: [%s, %s]\n",
                  number_text(arena, physics->tick_rate), number_text(arena, physics->tile.width),
                  number_text(arena, physics->tile.height));

    const char *width = caveat_of(writer, KEY_WIDTH), *height = caveat_of(writer, KEY_HEIGHT);
    const char *caveat = width;
    if (width != height && width && height)
        caveat = text_format(arena, "width %s; height %s", width, height);
    else if (width != height)
        caveat = text_format(arena, "%s %s", width ? "width" : "height", width ? width : height);

    const char *line = text_format(arena, "  hitbox: [%s, %s]", value_text(writer, KEY_WIDTH),
                                   value_text(writer, KEY_HEIGHT));
    write_line(writer, line, caveat);
}

// A key that is off in every preset is left out, unless it is on here or in the settings.
static bool is_written(const Writer *writer, Key key) {
    static const KeySet ALWAYS =
        KEY_BIT(KEY_RUN_SPEED) | KEY_BIT(KEY_GROUND_ACCEL) | KEY_BIT(KEY_AIR_ACCEL) |
        KEY_BIT(KEY_AIR_DRAG) | KEY_BIT(KEY_GRAVITY) | KEY_BIT(KEY_MAX_FALL) |
        KEY_BIT(KEY_JUMP_SPEED) | KEY_BIT(KEY_TAKEOFF_GRAVITY) | KEY_BIT(KEY_COYOTE_TICKS) |
        KEY_BIT(KEY_AIR_JUMPS) | KEY_BIT(KEY_JUMP_CUT) | KEY_BIT(KEY_DASH_SPEED);
    const double plain = unknowns_plain(key);
    return (ALWAYS & KEY_BIT(key)) || !guess_agrees(&writer->printed, key, plain) ||
           !guess_agrees(&writer->settings, key, plain);
}

static void write_move(const Writer *writer, Key move, const char *name) {
    if (!is_written(writer, move)) return;
    if (!guess_has(&writer->printed, move)) {
        write_key(writer, move, "  ", name);
        return;
    }

    buffer_printf(writer->out, "  %s:\n", name);
    for (Key key = move; key == move || UNKNOWNS[key].part_of == move; key++) {
        const char *part = strchr(UNKNOWNS[key].name, '.') + 1;
        write_key(writer, key, "    ", part);
    }
}

// These are written only where they differ from every preset's, or from the settings.
static void write_surroundings(const Writer *writer) {
    static const Edge USUAL[SIDE_COUNT] = {[SIDE_TOP] = EDGE_OPEN, [SIDE_BOTTOM] = EDGE_KILL};
    Arena *arena = writer->out->arena;
    const Physics *physics = &writer->calibration->physics;

    const double *inset = physics->hazard_inset;
    if (inset[0] + inset[1] + inset[2] + inset[3] > 0)
        write_line(writer,
                   text_format(arena, "  hazard_inset: [%s, %s, %s, %s]",
                               number_text(arena, inset[0]), number_text(arena, inset[1]),
                               number_text(arena, inset[2]), number_text(arena, inset[3])),
                   AS_IN_SETTINGS);

    const Edge *edges = physics->edges, *settings = writer->calibration->evidence.settings->edges;
    const char *const *names = PHYSICS_KEYS_EDGES;
    const bool changed = memcmp(edges, settings, sizeof USUAL) != 0;
    if (changed || memcmp(edges, USUAL, sizeof USUAL) != 0)
        write_line(writer,
                   text_format(arena, "  edges: {left: %s, right: %s, top: %s, bottom: %s}",
                               names[edges[SIDE_LEFT]], names[edges[SIDE_RIGHT]],
                               names[edges[SIDE_TOP]], names[edges[SIDE_BOTTOM]]),
                   changed ? "as in the settings, but for the walls that the play shows"
                           : AS_IN_SETTINGS);
}

void physics_yaml_write(Buffer *out, const Calibration *calibration) {
    const Writer writer = {.out = out,
                           .calibration = calibration,
                           .printed = unknowns_of(&calibration->physics),
                           .settings = unknowns_of(calibration->evidence.settings)};
    buffer_puts(out, "physics:\n");
    write_sizes(&writer);
    for (Key key = KEY_RUN_SPEED; key < KEY_WALL_JUMP_SPEED; key++)
        if (is_written(&writer, key)) write_key(&writer, key, "  ", UNKNOWNS[key].name);

    write_move(&writer, KEY_WALL_JUMP_SPEED, "wall_jump");
    write_move(&writer, KEY_DASH_SPEED, "dash");
    write_surroundings(&writer);
}
