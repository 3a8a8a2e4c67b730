// Making and moving the outlines of a map.
#pragma once

#include "level/map/map.h"

Transform outline_shift(Point by);
// Clockwise on the screen, about (0, 0). A right angle is exact.
Transform outline_turn(double degrees);
// `inner` first, and then `outer`.
Transform outline_compose(Transform outer, Transform inner);
Point outline_move_point(Transform transform, Point point);

Outline outline_rectangle(Arena *arena, Rectangle rectangle);
// A rectangle whose corners are quarters of an ellipse with these radii: an ellipse or a capsule.
Outline outline_rounded(Arena *arena, Rectangle rectangle, Point radii);

// Adds moved copies of `outlines` to `result`.
void outline_add_moved(Arena *arena, Outlines *result, const Outlines *outlines,
                       Transform transform);
// The smallest rectangle around all their points. There must be one.
Rectangle outline_bounds(const Outlines *outlines);
