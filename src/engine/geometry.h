// Where a hitbox meets tiles, along one axis. The engine and the bound both go through these
// functions, so they agree to the last bit and neither needs a tolerance.
//
// A position is the hitbox's low side: its left or its top.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    double tile, size;
    double inset_low, inset_high; // the harmless rim of a hazard
} Axis;

// The doubles from `low` to `high`, both included.
typedef struct {
    double low, high;
} Span;

// The first and last tiles that the hitbox overlaps. To touch an edge is not to overlap.
static inline int32_t axis_first(const Axis *axis, double position) {
    const double tiles = position / axis->tile;
    const int32_t whole = (int32_t)tiles;
    return whole - (tiles < whole);
}

static inline int32_t axis_last(const Axis *axis, double position) {
    const double tiles = (position + axis->size) / axis->tile;
    const int32_t whole = (int32_t)tiles;
    return whole - (tiles <= whole);
}

// Where the hitbox stops against the low or high side of a tile, nudged clear if rounding would
// leave it overlapping.
double axis_stop_before(const Axis *axis, int32_t tile);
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
