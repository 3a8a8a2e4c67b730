// The benchmark's levels, each from one number.
#pragma once

#include "support/big_levels.h"
#include "support/districts.h"

static inline Grid *clean_district(int seed) {
    return district_of((uint64_t)seed);
}

static inline Grid *broken_district(int seed) {
    return with_wide_gap(district_of((uint64_t)seed), (uint64_t)seed);
}

static inline Grid *street_by_width(int width) {
    return big_street(1, width);
}

static inline Grid *rooms_by_size(int size) {
    return big_room_maze(1, size);
}

// Some seeds give a trap that is quickly proved, and this is not one of them.
static inline Grid *cave_by_size(int size) {
    return big_trap_cave(3, size);
}
