#include "calibration/account.h"

#include "calibration/physics_yaml.h"

// Rounded up, so that it is never less than the truth by more than a rounding error.
static const char *pixels_text(Arena *arena, const Evidence *evidence, double error) {
    const bool is_fine = evidence->settings->tile.width < 4;
    const int32_t decimals = is_fine ? 4 : 2;
    const double scale = is_fine ? 1e4 : 1e2;
    return text_format(arena, "%.*f px", decimals, fabs(ceil(error * scale - 1e-4) / scale));
}

static const char *extent_text(Arena *arena, const Evidence *evidence) {
    const char *ticks = text_format(arena, "%d tick%s", evidence->ticks, plural(evidence->ticks));
    if (evidence->traces.count == 1) return ticks;
    return text_format(arena, "%s in %d recordings", ticks, evidence->traces.count);
}

static bool is_open(const Calibration *calibration, Key key, Certainty least) {
    return calibration->keys[key].certainty >= least;
}

// A line for each thing to record, with the keys that it would show.
static void write_open_keys(Buffer *out, const Calibration *calibration, Certainty least,
                            const char *heading, const char *margin) {
    KeySet listed = 0;
    for (Key first = 0; first < PHYSICS_KEY_COUNT; first++) {
        if (!is_open(calibration, first, least) || (listed & KEY_BIT(first))) continue;
        if (!listed) buffer_printf(out, "%s%s\n", margin, heading);

        buffer_printf(out, "%s  ", margin);
        for (Key key = first; key < PHYSICS_KEY_COUNT; key++) {
            if (!is_open(calibration, key, least) ||
                strcmp(UNKNOWNS[key].record, UNKNOWNS[first].record) != 0)
                continue;

            // A move that is off is named as a whole.
            const char *name = UNKNOWNS[key].name;
            const bool is_whole = !UNKNOWNS[key].part_of && !guess_has(&calibration->guess, key);
            const size_t length = is_whole ? strcspn(name, ".") : strlen(name);
            buffer_printf(out, "%s%.*s", key == first ? "" : ", ", (int)length, name);
            listed |= KEY_BIT(key);
        }
        buffer_printf(out, ": %s\n", UNKNOWNS[first].record);
    }
}

// The trace with the first tick that is not followed, and the index of that tick in it.
static const Trace *stray_trace(const Calibration *calibration, int32_t *index) {
    const Trace *trace = calibration->evidence.traces.items;
    for (*index = calibration->match.reach; *index >= trace->ticks.count; trace++)
        *index -= trace->ticks.count;
    return trace;
}

void account_write_fit(Buffer *out, const Calibration *calibration) {
    const Evidence *evidence = &calibration->evidence;
    const int32_t reach = calibration->match.reach;
    if (calibration_holds(calibration)) {
        buffer_printf(out, "# Largest error: %s, over %s.\n",
                      pixels_text(out->arena, evidence, calibration->match.error),
                      extent_text(out->arena, evidence));
    } else {
        int32_t index = 0;
        const Trace *trace = stray_trace(calibration, &index);
        buffer_printf(out, "# No physics fits from tick %d", index + 1);
        if (evidence->traces.count > 1)
            buffer_printf(out, " of recording %d", (int32_t)(trace - evidence->traces.items) + 1);
        buffer_puts(out, ".\n");
        if (reach == 0) return;
        buffer_printf(out, "# These come nearest over %s, but are not all of the game's physics.\n",
                      extent_text(out->arena, evidence));
    }

    physics_yaml_write(out, calibration);
    write_open_keys(out, calibration, CERTAINTY_ROUGH,
                    "Not determined, or only roughly. To measure these, record more:", "# ");
}

void account_write_check(Buffer *out, const Calibration *calibration) {
    const Evidence *evidence = &calibration->evidence;
    buffer_printf(out, "The settings fit. Largest error: %s, over %s.\n",
                  pixels_text(out->arena, evidence, calibration->match.error),
                  extent_text(out->arena, evidence));
    write_open_keys(out, calibration, CERTAINTY_NONE,
                    "A change to these could pass unseen. To check them, record more:", "");
}

static bool presses_nothing(const Trace *trace) {
    FOR_EACH (const TraceTick, tick, &trace->ticks)
        if (tick->buttons) return false;
    return true;
}

// Whether the first jump from the ground leaves it a row after its button.
static bool jumps_late(const Trace *trace) {
    const TraceTick *ticks = trace->ticks.items;
    for (int32_t i = 2; i + 1 < trace->ticks.count; i++) {
        const bool pressed = ticks[i].buttons & ~ticks[i - 1].buttons & BUTTON_JUMP;
        if (pressed && ticks[i - 2].y == ticks[i - 1].y)
            return ticks[i].y == ticks[i - 1].y && ticks[i + 1].y != ticks[i].y;
    }
    return false;
}

static const char *likely_cause(const Calibration *calibration, const Trace *trace, int32_t index,
                                bool fitted) {
    const TraceTick *tick = &trace->ticks.items[index], *before = index > 0 ? tick - 1 : tick;
    const Size tile = calibration->physics.tile;
    if (isinf(calibration->match.stray))
        return "the player does not fit at the spawn; look at `hitbox` and `tile`";
    if (tick->line > 0 &&
        (fabs(tick->x - before->x) > 2 * tile.width || fabs(tick->y - before->y) > 2 * tile.height))
        return "the recording leaps here; if that is a respawn or a new level, end it a row sooner";
    if (tick->line > 0 && presses_nothing(trace))
        return "no row of this trace has a button; write the letters of those held, such as `RJ`";
    if (jumps_late(trace))
        return "the first jump starts a tick after its button; each position must be the one after "
               "its tick, not before";
    if (!fitted) return "if the game's constants have moved, fit them again without --check";
    if (tick->line > 0 && calibration->match.status != STATUS_ALIVE)
        return "by then the player has met a hazard or the goal; end the recording there";
    if (tick->line == 0)
        return "the game may have a move that hoplint lacks, or `tile` or the legend may not be "
               "the game's";
    return "the game may have a move that hoplint lacks; or see that this is the recording's "
           "level, that `tile` is in its pixels, and that each row is one tick from the spawn";
}

Failure account_failure(Arena *arena, const Calibration *calibration, bool fitted) {
    int32_t index = 0;
    const Trace *trace = stray_trace(calibration, &index);
    const int32_t line = trace->ticks.items[index].line;

    Buffer message = {.arena = arena};
    buffer_puts(&message, fitted ? "no physics fits" : "the settings stray from the recording");
    buffer_printf(&message, " from tick %d", index + 1);
    if (line == 0) buffer_printf(&message, " of the play `%s`", trace->name);
    if (isfinite(calibration->match.stray))
        buffer_printf(&message, ": %s %s out there, which is over a quarter of a tile",
                      fitted ? "the best is" : "they are",
                      pixels_text(arena, &calibration->evidence, calibration->match.stray));

    const Position start = {.line = line, .column = line > 0};
    return (Failure){.path = line > 0 ? trace->name : NULL,
                     .start = start,
                     .end = start,
                     .message = buffer_text(&message),
                     .help = likely_cause(calibration, trace, index, fitted)};
}
