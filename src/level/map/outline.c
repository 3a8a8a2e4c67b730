#include "level/map/outline.h"

#include <assert.h>
#include <math.h>

Transform outline_shift(Point by) {
    return (Transform){.xx = 1, .yy = 1, .dx = by.x, .dy = by.y};
}

// Libraries differ in a sine's last bits, and Godot saves a right angle to six digits.
static double to_five_places(double value) {
    return round(value * 1e5) / 1e5;
}

Transform outline_turn(double degrees) {
    const double radians = degrees * M_PI / 180;
    const double sine = to_five_places(sin(radians));
    const double cosine = to_five_places(cos(radians));
    return (Transform){.xx = cosine, .xy = -sine, .yx = sine, .yy = cosine};
}

Point outline_move_point(Transform transform, Point point) {
    return (Point){.x = transform.xx * point.x + transform.xy * point.y + transform.dx,
                   .y = transform.yx * point.x + transform.yy * point.y + transform.dy};
}

Transform outline_compose(Transform outer, Transform inner) {
    const Point origin = outline_move_point(outer, (Point){inner.dx, inner.dy});
    return (Transform){.xx = outer.xx * inner.xx + outer.xy * inner.yx,
                       .xy = outer.xx * inner.xy + outer.xy * inner.yy,
                       .yx = outer.yx * inner.xx + outer.yy * inner.yx,
                       .yy = outer.yx * inner.xy + outer.yy * inner.yy,
                       .dx = origin.x,
                       .dy = origin.y};
}

Outline outline_rectangle(Arena *arena, Rectangle rectangle) {
    Outline outline = {.kind = OUTLINE_POLYGON};
    PUSH(arena, &outline.points, (Point){rectangle.left, rectangle.top});
    PUSH(arena, &outline.points, (Point){rectangle.right, rectangle.top});
    PUSH(arena, &outline.points, (Point){rectangle.right, rectangle.bottom});
    PUSH(arena, &outline.points, (Point){rectangle.left, rectangle.bottom});
    return outline;
}

Outline outline_rounded(Arena *arena, Rectangle rectangle, Point radii) {
    enum { SIDES_IN_A_CORNER = 8 };
    const Point centres[] = {
        {rectangle.right - radii.x, rectangle.bottom - radii.y},
        {rectangle.left + radii.x, rectangle.bottom - radii.y},
        {rectangle.left + radii.x, rectangle.top + radii.y},
        {rectangle.right - radii.x, rectangle.top + radii.y},
    };

    Outline outline = {.kind = OUTLINE_CURVE};
    for (int32_t corner = 0; corner < COUNT_OF(centres); corner++)
        for (int32_t side = 0; side <= SIDES_IN_A_CORNER; side++) {
            const Transform turn = outline_turn(90 * (corner + (double)side / SIDES_IN_A_CORNER));
            PUSH(arena, &outline.points,
                 (Point){.x = centres[corner].x + radii.x * turn.xx,
                         .y = centres[corner].y + radii.y * turn.yx});
        }
    return outline;
}

void outline_add_moved(Arena *arena, Outlines *result, const Outlines *outlines,
                       Transform transform) {
    const bool mirrors = transform.xx * transform.yy < transform.xy * transform.yx;
    FOR_EACH (const Outline, outline, outlines) {
        Outline moved = *outline;
        UNSHARE(arena, &moved.points);

        // Going backward keeps what was on an outline's right on its right.
        const int32_t last = moved.points.count - 1;
        for (int32_t i = 0; i <= last; i++)
            moved.points.items[mirrors ? last - i : i] =
                outline_move_point(transform, outline->points.items[i]);
        PUSH(arena, result, moved);
    }
}

Rectangle outline_bounds(const Outlines *outlines) {
    Rectangle bounds = RECTANGLE_NONE;
    FOR_EACH (const Outline, outline, outlines)
        FOR_EACH (const Point, point, &outline->points)
            bounds = rectangle_with(bounds, *point);

    assert(bounds.left <= bounds.right);
    return bounds;
}
