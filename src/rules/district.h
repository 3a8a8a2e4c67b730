// The shape of one of Skyline Run's districts: what the generator makes, and the layout rules ask.
#pragma once

#include "engine/grid.h"

enum {
    DISTRICT_ROWS = 30,
    DISTRICT_FEWEST_PLATFORMS = 10,
    DISTRICT_MOST_PLATFORMS = 16,
    DISTRICT_NARROWEST_PLATFORM = 3,
    DISTRICT_WIDEST_PLATFORM = 8,
    DISTRICT_TOP_ROW = 6,
    DISTRICT_BOTTOM_ROW = 26,
    DISTRICT_LEFT_MARGIN = 3,
    DISTRICT_RIGHT_MARGIN = 4,
    DISTRICT_NARROWEST_GAP = 2,
    DISTRICT_WIDEST_GAP = 9,
    DISTRICT_MOST_UP = 2,
    DISTRICT_MOST_DOWN = 4,
    DISTRICT_HAZARD_ROW = 28,
};

// Floor tiles side by side, with nothing solid right above them.
typedef struct {
    int32_t row, first, last;
} Platform;

typedef VEC(Platform) Platforms;

// The cell above a platform's middle; of two, the right one.
static inline Cell district_platform_centre(Platform platform) {
    return (Cell){(platform.first + platform.last + 1) / 2, platform.row - 1};
}

bool district_is_platform_tile(const Grid *grid, Cell cell);
// The platform that a floor tile is part of.
Platform district_platform_at(const Grid *grid, Cell floor);
// From left to right.
Platforms district_platforms(Arena *arena, const Grid *grid);
