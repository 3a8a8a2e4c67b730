// The places that a bound has got to. It only ever grows. Set `arena` and zero the rest.
#pragma once

#include "base/table.h"
#include "base/vec.h"
#include "engine/controller.h"

// How fast a player may be going, outside a dash.
typedef enum {
    PACE_RUN,   // up to running speed
    PACE_BRISK, // up to halfway from there to the fastest: about what a hop leaves of a dash
    PACE_COUNT,
} Pace;

static inline double pace_speed(const World *world, Pace pace) {
    const double top = controller_top_speed(world);
    return pace == PACE_RUN ? top : top + (controller_fastest(world) - top) / 2;
}

// The player can be anywhere on a surface with this SP and these keys, at this pace.
typedef struct {
    Keys keys;
    int32_t sp;
    Pace pace;
    int32_t next; // 1 + the index of an earlier fill of the same surface, or 0
} Fill;

typedef struct {
    Arena *arena;
    Indexes places; // in the order of their finding
    Table by_place; // 1 + the index of its latest fill, or 0
    VEC(Fill) fills;
    int32_t changes; // so far
} Reached;

void reached_add(Reached *reached, int32_t place);
bool reached_has(const Reached *reached, int32_t place);
// False if the fill is no news.
bool reached_fill(Reached *reached, int32_t surface, int32_t sp, Keys keys, Pace pace);
// The most SP with which a surface is filled, with at least these keys and this pace; negative if
// it is not.
int32_t reached_filled_sp(const Reached *reached, int32_t surface, Keys keys, Pace pace);
