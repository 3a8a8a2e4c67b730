// Takes a piece of a map from pixels to cells, as plain polygons and lines.
#pragma once

#include "base/number.h"
#include "level/map/tiling.h"

typedef struct {
    Arena *arena;
    const Tiling *tiling;
    Cuts cuts;                // at least 1 each
    double inset[SIDE_COUNT]; // the share of a hazard tile's cell that is harmless
    Points points;            // scratch
} Placer;

// In cells. It lasts until the placer is next used.
typedef struct {
    const Point *points;
    int32_t count; // at least 1
    bool closed;   // a polygon, which has an area; else a line, or a single point
} Figure;

// Visits each of the piece's outlines. A corner within TILING_SLACK of a cell's side is put on it.
void placing_visit(Placer *placer, const Piece *piece, void (*visit)(void *context, Figure figure),
                   void *context);
// One point, in cells.
Point placing_point(const Placer *placer, Point pixels);

typedef struct {
    Point from, to;
} Segment;

// Of a segment that goes from left to right. Beyond its ends it has their heights.
static inline double segment_height(Segment segment, double x) {
    if (x <= segment.from.x) return segment.from.y;
    if (x >= segment.to.x) return segment.to.y;
    const double share = (x - segment.from.x) / (segment.to.x - segment.from.x);
    return segment.from.y + (segment.to.y - segment.from.y) * share;
}

Rectangle placing_bounds(Figure figure);

static inline int32_t figure_sides(Figure figure) {
    return figure.closed ? figure.count : figure.count - 1;
}

static inline Segment figure_side(Figure figure, int32_t index) {
    const int32_t next = index + 1 < figure.count ? index + 1 : 0;
    return (Segment){.from = figure.points[index], .to = figure.points[next]};
}

// Visits the sides that face upward, each from left to right. Any side of a line does, unless it is
// upright.
void placing_visit_tops(Figure figure, void (*visit)(void *context, Segment top), void *context);
