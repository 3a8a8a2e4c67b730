// A level spikes if its window is at most half that of the level before it, and of most of the
// three before it. It drops if its window is at least twice theirs. So a step is marked once, and
// the way back from a spike is no drop:
//
//     ms   280  250   50  220  200   90   80  250
//                    spike          spike     drop
#include "lint/curve.h"

// Windows are rounded to milliseconds, and 2 ticks (33 ms) are still twice 1 tick (17 ms).
static bool is_at_most_half(double narrow, double wide) {
    return 2 * (narrow - 0.5) <= wide + 0.5;
}

static Bend bend_between(double earlier, double later) {
    if (earlier > later && is_at_most_half(later, earlier)) return BEND_SPIKE;
    return later > earlier && is_at_most_half(earlier, later) ? BEND_DROP : BEND_NONE;
}

Bend curve_add(Curve *curve, Leeway narrowest) {
    const double window =
        narrowest.ticks == 0 ? CURVE_EASY_MS : min_int(narrowest.milliseconds, CURVE_EASY_MS);

    const Bend bend = curve->count > 0 ? bend_between(curve->recent[0], window) : BEND_NONE;
    int32_t agreeing = 0;
    for (int32_t i = 0; i < curve->count; i++)
        agreeing += bend_between(curve->recent[i], window) == bend;
    const bool most_agree = 2 * agreeing > curve->count;

    memmove(curve->recent + 1, curve->recent, (CURVE_MEMORY - 1) * sizeof *curve->recent);
    curve->recent[0] = window;
    curve->count = min_int(curve->count + 1, CURVE_MEMORY);
    return most_agree ? bend : BEND_NONE;
}

const char *curve_bend_name(Bend bend) {
    static const char *const NAMES[] = {
        [BEND_NONE] = NULL, [BEND_SPIKE] = "spike", [BEND_DROP] = "drop"};
    return NAMES[bend];
}
