// How much of each cell a set of figures covers, all of them taken together.
#pragma once

#include "level/map/placing.h"

typedef enum {
    COVER_SOME = 1 << 0,
    COVER_WHOLE = 1 << 1,
    COVER_CENTRE = 1 << 2,
    COVER_MIDLINE = 1 << 3, // some of the level line through its centre
    COVER_SLIVER = 1 << 4,  // the middle of something that lies between two centres in its column
    COVER_FLOOR = 1 << 5,   // an exposed side that faces upward is within it, or along its top
} CoverFlag;

// A set of CoverFlag.
typedef uint8_t Covered;

// A side that is not upright, from left to right.
typedef struct {
    Segment segment;
    int32_t figure;
} CoverSide;

// Sides that follow the cells' own are not kept, and do not count.
enum { MAX_COVER_SIDES = 2000000 };

typedef struct {
    Arena *arena;
    Window window;
    Covered *cells; // of the window, row by row
    VEC(CoverSide) sides;
    int32_t figures;
    int64_t *steps; // it gives up once these are past MAX_MAP_STEPS
} Cover;

Cover cover_begin(Arena *arena, Window window, int64_t *steps);
// A polygon that crosses itself is filled by the even-odd rule. A line covers next to nothing,
// below it or to its right. `cover` is a Cover, so that this can be given to placing_visit().
void cover_add(void *cover, Figure figure);
// Completes `cells`.
void cover_finish(Cover *cover);

// The steps that adding a figure takes for the cells that it fills at once.
int64_t cover_steps_to_fill(Window window, Figure figure);
// The index in `cells` of the next that is covered at all, from this one on; or the window's area.
int32_t cover_next(const Cover *cover, int32_t from);

// False once the steps are spent.
static inline bool cover_spend(Cover *cover, int64_t steps) {
    *cover->steps += steps;
    return *cover->steps <= MAX_MAP_STEPS;
}

static inline Covered *cover_cell(const Cover *cover, int32_t column, int32_t row) {
    const Window window = cover->window;
    return &cover->cells[(row - window.top) * (window.right - window.left) + column - window.left];
}

// Outside the window, nothing is covered.
static inline Covered cover_at(const Cover *cover, int32_t column, int32_t row) {
    const Window window = cover->window;
    if (column < window.left || column >= window.right || row < window.top || row >= window.bottom)
        return 0;
    return *cover_cell(cover, column, row);
}
