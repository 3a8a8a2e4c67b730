// Editors save 15.99999 for 16. So corners are snapped to the cells' sides, and sides that are all
// but upright or level are straightened, before anything asks whether they are exact.
#include "level/map/placing.h"

#include <math.h>

static double snap(double value, int32_t cuts) {
    const double nearest = (double)(int64_t)(value + (value < 0 ? -0.5 : 0.5));
    return fabs(value - nearest) < TILING_SLACK * cuts ? nearest : value;
}

Point placing_point(const Placer *placer, Point pixels) {
    const Point tiles = tiling_point(placer->tiling, pixels);
    return (Point){.x = snap(tiles.x * placer->cuts.across, placer->cuts.across),
                   .y = snap(tiles.y * placer->cuts.down, placer->cuts.down)};
}

static Point straightened(const Placer *placer, Point point, Point neighbour) {
    const bool upright = fabs(point.x - neighbour.x) < TILING_SLACK * placer->cuts.across;
    const bool level = fabs(point.y - neighbour.y) < TILING_SLACK * placer->cuts.down;
    if (upright) point.x = neighbour.x;
    if (level) point.y = neighbour.y;
    return point;
}

// Positive if `point` is to the right of the way from `from` to `to`, as seen on the screen.
static double side_of(Point from, Point to, Point point) {
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

static bool is_same_point(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

// Takes points that are all different from the one before.
static bool has_area(const Points *points) {
    for (int32_t i = 2; i < points->count; i++)
        if (fabs(side_of(points->items[0], points->items[i - 1], points->items[i])) > 1e-9)
            return true;
    return false;
}

static Figure place_points(Placer *placer, const Points *pixels, Point shift, bool closed) {
    Points *points = &placer->points;
    points->count = 0;
    FOR_EACH (const Point, pixel, pixels) {
        Point point = placing_point(placer, (Point){pixel->x + shift.x, pixel->y + shift.y});
        if (points->count > 0) point = straightened(placer, point, LAST(points));
        if (points->count == 0 || !is_same_point(point, LAST(points)))
            PUSH(placer->arena, points, point);
    }

    if (closed && points->count > 1) {
        LAST(points) = straightened(placer, LAST(points), points->items[0]);
        if (is_same_point(LAST(points), points->items[0])) points->count--;
    }
    return (Figure){
        .points = points->items, .count = points->count, .closed = closed && has_area(points)};
}

// Where the endless line through a segment crosses an upright or a level side.
static Point crossing(Segment line, Segment side) {
    const double across = line.to.x - line.from.x;
    const double down = line.to.y - line.from.y;
    if (side.from.x == side.to.x)
        return (Point){side.from.x, line.from.y + (side.from.x - line.from.x) * down / across};
    return (Point){line.from.x + (side.from.y - line.from.y) * across / down, side.from.y};
}

// The part of a frame around the grid that lies in a half plane. It may have no points.
static Figure place_half_plane(Placer *placer, const Outline *outline, Point shift) {
    Points *points = &placer->points;
    points->count = 0;
    if (outline->points.count < 2) return (Figure){0};

    // The two points may be a pixel apart, so the direction is taken before they are snapped.
    const Tiling *tiling = placer->tiling;
    const Point a = outline->points.items[0];
    const Point b = outline->points.items[1];
    const Point from = placing_point(placer, (Point){a.x + shift.x, a.y + shift.y});
    const Segment line = {
        .from = from,
        .to = {.x = from.x + (b.x - a.x) / tiling->tile.width * placer->cuts.across,
               .y = from.y + (b.y - a.y) / tiling->tile.height * placer->cuts.down}};
    if (is_same_point(line.from, line.to)) return (Figure){0};

    const double right = tiling->width * placer->cuts.across + 1;
    const double bottom = tiling->height * placer->cuts.down + 1;
    const Point corners[] = {{-1, -1}, {right, -1}, {right, bottom}, {-1, bottom}};
    const Figure frame = {.points = corners, .count = COUNT_OF(corners), .closed = true};
    for (int32_t i = 0; i < frame.count; i++) {
        const Segment side = figure_side(frame, i);
        const bool starts_in = side_of(line.from, line.to, side.from) > 0;
        const bool ends_in = side_of(line.from, line.to, side.to) > 0;
        if (starts_in) PUSH(placer->arena, points, side.from);
        if (starts_in != ends_in) PUSH(placer->arena, points, crossing(line, side));
    }
    return (Figure){.points = points->items, .count = points->count, .closed = true};
}

static Rectangle without_rim(const Placer *placer, Rectangle cell) {
    const double width = cell.right - cell.left;
    const double height = cell.bottom - cell.top;
    return (Rectangle){.left = cell.left + width * placer->inset[SIDE_LEFT],
                       .top = cell.top + height * placer->inset[SIDE_TOP],
                       .right = cell.right - width * placer->inset[SIDE_RIGHT],
                       .bottom = cell.bottom - height * placer->inset[SIDE_BOTTOM]};
}

void placing_visit(Placer *placer, const Piece *piece, void (*visit)(void *context, Figure figure),
                   void *context) {
    if (!piece->outlines) {
        const Rectangle cells =
            piece->kind == TILE_HAZARD ? without_rim(placer, piece->cells) : piece->cells;
        const Point low = placing_point(placer, (Point){cells.left, cells.top});
        const Point high = placing_point(placer, (Point){cells.right, cells.bottom});
        const Point corners[] = {low, {high.x, low.y}, high, {low.x, high.y}};
        visit(context, (Figure){.points = corners,
                                .count = COUNT_OF(corners),
                                .closed = low.x != high.x && low.y != high.y});
        return;
    }

    FOR_EACH (const Outline, outline, piece->outlines) {
        if (!piece_has(piece, outline)) continue;
        const Figure figure = outline->kind == OUTLINE_BEYOND
                                  ? place_half_plane(placer, outline, piece->shift)
                                  : place_points(placer, &outline->points, piece->shift,
                                                 outline->kind != OUTLINE_LINE);
        if (figure.count > 0) visit(context, figure);
    }
}

Rectangle placing_bounds(Figure figure) {
    Rectangle box = RECTANGLE_NONE;
    for (int32_t i = 0; i < figure.count; i++)
        box = rectangle_with(box, figure.points[i]);
    return box;
}

static bool is_clockwise(Figure figure) {
    double area = 0;
    for (int32_t i = 2; i < figure.count; i++)
        area += side_of(figure.points[0], figure.points[i - 1], figure.points[i]);
    return area > 0;
}

void placing_visit_tops(Figure figure, void (*visit)(void *context, Segment top), void *context) {
    const bool clockwise = is_clockwise(figure);
    for (int32_t i = 0; i < figure_sides(figure); i++) {
        const Segment side = figure_side(figure, i);
        if (side.from.x == side.to.x) continue;

        const bool goes_right = side.from.x < side.to.x;
        if (figure.closed && goes_right != clockwise) continue;
        visit(context, goes_right ? side : (Segment){.from = side.to, .to = side.from});
    }
}
