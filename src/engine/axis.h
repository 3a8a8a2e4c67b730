// Where a hitbox meets tiles, along one axis. The engine and the bound both go through these
// functions, so they agree to the last bit and neither needs a tolerance.
//
// A position is the hitbox's low side: its left or its top.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/number.h"

typedef struct {
    double tile, size;
    double per_tile; // 1 / tile where that is exact, so that a product gives the quotient; else 0
    double about_per_tile;        // 1 / tile in any case
    double inset_low, inset_high; // the harmless rim of a hazard
} Axis;

// The doubles from `low` to `high`, both included.
typedef struct {
    double low, high;
} Span;

static inline Span span_at(double position) {
    return (Span){position, position};
}

static inline bool span_holds(Span span, double position) {
    return span.low <= position && position <= span.high;
}

static inline bool span_within(Span inner, Span outer) {
    return outer.low <= inner.low && inner.high <= outer.high;
}

static inline bool span_meets(Span a, Span b) {
    return a.low <= b.high && b.low <= a.high;
}

// What the two have in common. Its low is above its high if that is nothing.
static inline Span span_common(Span a, Span b) {
    return (Span){max_real(a.low, b.low), min_real(a.high, b.high)};
}

static inline double axis_tiles(const Axis *axis, double length) {
    return axis->per_tile != 0 ? length * axis->per_tile : length / axis->tile;
}

// The first and last tiles that the hitbox overlaps. To touch an edge is not to overlap.
static inline int32_t axis_first(const Axis *axis, double position) {
    const double tiles = axis_tiles(axis, position);
    const int32_t whole = (int32_t)tiles;
    return whole - (tiles < whole);
}

static inline int32_t axis_last(const Axis *axis, double position) {
    const double tiles = axis_tiles(axis, position + axis->size);
    const int32_t whole = (int32_t)tiles;
    return whole - (tiles <= whole);
}

// A length that is well above the rounding of any position, and far below a pixel.
static inline double axis_rounding(const Axis *axis) {
    return axis->tile / 4096;
}

// The highest position that is short of a tile.
double axis_last_clear_of(const Axis *axis, int32_t tile);

// Where the hitbox stops against the low or high side of a tile, nudged clear if rounding would
// leave it overlapping.
static inline double axis_stop_before(const Axis *axis, int32_t tile) {
    const double position = tile * axis->tile - axis->size;
    return axis_last(axis, position) >= tile ? axis_last_clear_of(axis, tile) : position;
}
double axis_stop_after(const Axis *axis, int32_t tile);

// Whether a hitbox that stops short of `tile` rests against it.
bool axis_rests_on(const Axis *axis, double position, int32_t tile);
// Whether a hitbox that moves through `path`, and overlaps `tile`, gets past the harmless rim.
bool axis_harmed(const Axis *axis, Span path, int32_t tile);

// The exact positions at which the hitbox overlaps one of the tiles `first` to `last`,
Span axis_overlap_span(const Axis *axis, int32_t first, int32_t last);
// is harmed by a hazard,
Span axis_harm_span(const Axis *axis, int32_t tile);
// or rests on a tile. The last is one position, give or take rounding.
Span axis_rest_span(const Axis *axis, int32_t tile);
