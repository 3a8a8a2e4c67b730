// A hop's window: how many ticks in a row its tightest press may come in, the other inputs kept.
#pragma once

#include "base/buffer.h"
#include "engine/physics.h"

// No window is followed further than this.
enum { WIDEST_WINDOW_MS = 500 };

// What the most forgiving play of a hop takes.
typedef enum {
    TAKES_COYOTE_TIME = 1 << 0,
    TAKES_SHORT_JUMP = 1 << 1,
    TAKES_DASH_JUMP = 1 << 2,
    TAKES_AIR_JUMP = 1 << 3,
} Takes;

enum { TAKES_COUNT = 4 };

typedef struct {
    int32_t ticks;        // 0: the hop has no press to time, or has not been measured
    int32_t dashes;       // of that play; more than the hop's budget where there is SP to spare
    int32_t frugal_ticks; // the same with no such dash
    uint8_t takes;
} HopWindow;

// The fewest ticks that last so long.
int32_t window_ticks_for(const Physics *physics, double milliseconds);
int32_t window_milliseconds(const Physics *physics, int32_t ticks);
// Whether it is as wide as any is measured, and may be wider.
bool window_is_widest(const Physics *physics, HopWindow window);
// The name of the part of Takes whose bit this is.
const char *window_takes_name(int32_t bit);
// "coyote time, a short jump", with the dashes if they are more than `budget`; or empty.
const char *window_takes_text(Arena *arena, HopWindow window, int32_t budget);
// "3 ticks (50 ms), with coyote time", "30+ ticks (500+ ms)", or "any timing".
const char *window_text(Arena *arena, const Physics *physics, HopWindow window, int32_t budget);
