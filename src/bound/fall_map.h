// Follow the cell of the hitbox's bottom left corner. In a fall it goes only sideways and down,
// through open cells. Over any first part of the way, the columns covered are at most a fixed
// number for each row fallen, plus an allowance for gathering speed and for dashes. A map holds,
// for each cell, the least allowance that gets from there to a place that is still of interest.
#pragma once

#include "bound/reached.h"
#include "terrain/terrain.h"

enum {
    FALL_PARTS = 16, // of a column: the unit of allowances
    FALL_NO_WAY = 30000,
};

typedef struct {
    int16_t *need; // by cell, with a rim of one; NULL until it is first drawn
} FallMap;

// What would be news to a bound, from a player with at most this SP, these keys and this pace.
typedef struct {
    const Terrain *terrain;
    const World *world;
    const Reached *reached;
    int32_t sp;
    Keys keys;
    Pace pace;
    bool minds_death;
} FallInterest;

void fall_map_draw(Arena *arena, FallMap *map, const FallInterest *interest);
// How far to the side a row of falling takes the player.
double fall_map_parts_per_row(const World *world);

static inline int32_t fall_map_area(const Grid *grid) {
    return (grid->width + 2) * (grid->height + 2);
}

static inline int16_t *fall_map_need_at(const Grid *grid, const FallMap *map, int32_t column,
                                        int32_t row) {
    assert(column >= -1 && column <= grid->width && row >= -1 && row <= grid->height);
    return &map->need[(row + 1) * (grid->width + 2) + column + 1];
}

static inline int32_t fall_map_column_of(const World *world, double x) {
    return clamp_int(axis_first(&world->across, x), -1, world->grid->width);
}
