#include "analysis/windows/window.h"

#include <assert.h>
#include <math.h>

#include "base/number.h"
#include "base/text.h"

int32_t window_ticks_for(const Physics *physics, double milliseconds) {
    return (int32_t)ceil(milliseconds * physics->tick_rate / 1000 - 1e-9);
}

int32_t window_milliseconds(const Physics *physics, int32_t ticks) {
    return (int32_t)lround(ticks * 1000.0 / physics->tick_rate);
}

bool window_is_widest(const Physics *physics, HopWindow window) {
    return window.ticks >= window_ticks_for(physics, WIDEST_WINDOW_MS);
}

const char *window_takes_name(int32_t bit) {
    static const char *const NAMES[TAKES_COUNT] = {"coyote time", "short jump", "dash-jump",
                                                   "air jump"};
    assert(bit >= 0 && bit < TAKES_COUNT);
    return NAMES[bit];
}

const char *window_takes_text(Arena *arena, HopWindow window, int32_t budget) {
    Buffer text = {.arena = arena};
    const int32_t spare = window.dashes - budget;
    if (spare > 0)
        buffer_printf(&text, "%d spare dash%s (%d tick%s without)", spare, plural_es(spare),
                      window.frugal_ticks, plural(window.frugal_ticks));

    for (int32_t bit = 0; bit < TAKES_COUNT; bit++)
        if (window.takes & (1 << bit))
            buffer_printf(&text, "%s%s", text.length > 0 ? ", " : "", window_takes_name(bit));
    return buffer_text(&text);
}

static const char *length_text(Arena *arena, const Physics *physics, HopWindow window) {
    if (window.ticks == 0) return "any timing";

    const char *more = window_is_widest(physics, window) ? "+" : "";
    return text_format(arena, "%d%s tick%s (%d%s ms)", window.ticks, more, plural(window.ticks),
                       window_milliseconds(physics, window.ticks), more);
}

const char *window_text(Arena *arena, const Physics *physics, HopWindow window, int32_t budget) {
    const char *length = length_text(arena, physics, window);
    const char *takes = window_takes_text(arena, window, budget);
    return *takes ? text_format(arena, "%s, with %s", length, takes) : length;
}
