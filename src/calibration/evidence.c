// The usual speeds and gravity are medians of differences of the positions. They need be right only
// to a factor of two or so: they are where the search starts, and they set the ranges that it
// tries.
#include "calibration/evidence.h"

typedef VEC(double) Reals;

static double quantile_or(Reals *values, double share, double otherwise) {
    if (values->count == 0) return otherwise;
    SORT(values, compare_reals);
    return values->items[(int32_t)(share * (values->count - 1) + 0.5)];
}

// The point that is recorded may be half a pixel from a corner, so only differences count.
static bool moves_in_steps_of(const Traces *traces, double step) {
    const TraceTick *first = traces->items[0].ticks.items;
    FOR_EACH (const Trace, trace, traces)
        FOR_EACH (const TraceTick, tick, &trace->ticks)
            if (fabs(remainder(tick->x - first->x, step)) > step * 1e-3 ||
                fabs(remainder(tick->y - first->y, step)) > step * 1e-3)
                return false;
    return true;
}

static double find_resolution(const Traces *traces, Size tile) {
    static const double STEPS[] = {1, 0.5, 0.25, 0.1, 0.0625, 0.01, 0.001};
    for (int32_t i = 0; i < COUNT_OF(STEPS); i++)
        if (STEPS[i] <= min_real(tile.width, tile.height) / 4 &&
            moves_in_steps_of(traces, STEPS[i]))
            return STEPS[i];
    return 0;
}

static void find_keys(Evidence *evidence) {
    Buttons pressed = 0;
    FOR_EACH (const Trace, trace, &evidence->traces)
        FOR_EACH (const TraceTick, tick, &trace->ticks)
            pressed |= tick->buttons;

    const int32_t cells = evidence->grid->width * evidence->grid->height;
    for (Key key = 0; key < KEY_COUNT; key++) {
        const Unknown *unknown = &UNKNOWNS[key];
        if (unknown->tiles && grid_next(evidence->grid, 0, cells, unknown->tiles) == cells)
            continue;
        evidence->relevant |= KEY_BIT(key);
        if (!unknown->buttons || (unknown->buttons & pressed)) evidence->shown |= KEY_BIT(key);
    }
}

// In px a tick, and with y as it is recorded.
typedef struct {
    Reals runs, launches, bends;
} Differences;

// Whether y was the same in so many ticks before this one, or in all that there are.
static bool was_level(const TraceTick *ticks, int32_t index, int32_t count) {
    for (int32_t i = max_int(index - count, 0); i < index; i++)
        if (ticks[i].y != ticks[index - 1].y) return false;
    return true;
}

// Differences are taken over `lag` ticks, so that rounding matters less.
static void add_differences(Arena *arena, const Trace *trace, int32_t lag, Differences *found) {
    const TraceTick *ticks = trace->ticks.items;
    for (int32_t i = 1; i + lag < trace->ticks.count; i++) {
        const TraceTick *now = &ticks[i], *later = &ticks[i + lag];
        const double run = fabs(later->x - now->x) / lag;
        if (run > 0 && (now->buttons & later->buttons & (BUTTON_LEFT | BUTTON_RIGHT)))
            PUSH(arena, &found->runs, run);

        const bool jumps = ticks[i].buttons & ~ticks[i - 1].buttons & BUTTON_JUMP;
        const int32_t rising = (lag + 1) / 2;
        const double launch = (ticks[i - 1 + rising].y - ticks[i - 1].y) / rising;
        if (jumps && launch != 0 && was_level(ticks, i, 2 * lag + 1))
            PUSH(arena, &found->launches, launch);

        if (i < lag) continue;
        const double before = now->y - ticks[i - lag].y, after = later->y - now->y;
        if (before != 0 && after != 0 && fabs(after - before) > 1e-3 * fabs(after))
            PUSH(arena, &found->bends, (after - before) / lag / lag);
    }
}

static void find_units(Arena *arena, Evidence *evidence) {
    const double rate = evidence->settings->tick_rate;
    const Size tile = evidence->settings->tile;
    const int32_t lag = evidence->resolution > tile.height / 200 ? (int32_t)ceil(rate / 15) : 1;
    Differences found = {0};
    FOR_EACH (const Trace, trace, &evidence->traces)
        add_differences(arena, trace, lag, &found);

    // A jump goes up, and with no jump to go by, a fall bends down.
    const double bend = quantile_or(&found.bends, 0.5, 0);
    evidence->y_up = quantile_or(&found.launches, 0.5, -bend) > 0;
    FOR_EACH (double, launch, &found.launches)
        *launch = fabs(*launch);

    // The limits keep a recording that makes no sense from giving physics that cannot be played.
    const double run = quantile_or(&found.runs, 0.7, 8 * tile.width / rate) * rate;
    const double jump = quantile_or(&found.launches, 0.8, 20 * tile.height / rate) * rate;
    const double gravity = bend != 0 ? fabs(bend) * rate * rate : 3 * jump;
    double *units = evidence->units.of;
    units[UNIT_ONE] = 1;
    units[UNIT_TICKS] = rate;
    units[UNIT_WIDTH] = tile.width;
    units[UNIT_HEIGHT] = tile.height;
    units[UNIT_RUN] = clamp_real(run, tile.width * rate / 400, tile.width * rate * 4);
    units[UNIT_STEER] = units[UNIT_RUN] * rate;
    units[UNIT_JUMP] = clamp_real(jump, tile.height * rate / 200, tile.height * rate * 4);
    units[UNIT_GRAVITY] =
        clamp_real(gravity, units[UNIT_JUMP] * rate / 400, units[UNIT_JUMP] * rate);
}

Evidence evidence_gather(Arena *arena, const Physics *settings, const Grid *grid, Traces traces) {
    assert(traces.count > 0);
    Evidence evidence = {.settings = settings, .grid = grid, .traces = traces};
    FOR_EACH (const Trace, trace, &traces) {
        assert(trace->ticks.count > 0);
        evidence.ticks += trace->ticks.count;
    }

    evidence.resolution = find_resolution(&traces, settings->tile);
    find_keys(&evidence);
    find_units(arena, &evidence);
    return evidence;
}

void evidence_limit_buttons(Evidence *evidence, Buttons buttons) {
    for (Key key = 0; key < KEY_COUNT; key++)
        if (UNKNOWNS[key].buttons && !(UNKNOWNS[key].buttons & buttons))
            evidence->relevant &= ~KEY_BIT(key);
}

double evidence_floor(const Evidence *evidence) {
    const Size tile = evidence->settings->tile;
    return min_real(tile.width, tile.height) / 3200;
}
