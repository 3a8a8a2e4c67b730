// Points and upright rectangles, with y growing downward.
#pragma once

#include <math.h>

#include "base/number.h"

typedef struct {
    double x, y;
} Point;

typedef struct {
    double left, top, right, bottom;
} Rectangle;

// It holds no point, so joined with any other rectangle it gives that one.
#define RECTANGLE_NONE                                                                             \
    ((Rectangle){.left = INFINITY, .top = INFINITY, .right = -INFINITY, .bottom = -INFINITY})

// The smallest rectangle around both.
static inline Rectangle rectangle_join(Rectangle a, Rectangle b) {
    return (Rectangle){.left = min_real(a.left, b.left),
                       .top = min_real(a.top, b.top),
                       .right = max_real(a.right, b.right),
                       .bottom = max_real(a.bottom, b.bottom)};
}

static inline Rectangle rectangle_with(Rectangle rectangle, Point point) {
    const Rectangle only = {.left = point.x, .top = point.y, .right = point.x, .bottom = point.y};
    return rectangle_join(rectangle, only);
}

// The middle of its bottom edge.
static inline Point rectangle_foot(Rectangle rectangle) {
    return (Point){.x = (rectangle.left + rectangle.right) / 2, .y = rectangle.bottom};
}
