// The places that a bound has got to. It only ever grows. Set `arena` and zero the rest.
#pragma once

#include "base/table.h"
#include "base/vec.h"

typedef struct {
    Arena *arena;
    Indexes places;  // in the order of their finding
    Table by_place;  // for a surface, 1 + the most SP that it is filled with; else 0
    int32_t changes; // so far
} Reached;

void reached_add(Reached *reached, int32_t place);
bool reached_has(const Reached *reached, int32_t place);
// Notes that the player can stand anywhere on a surface with this SP. False if that is no news.
bool reached_fill(Reached *reached, int32_t surface, int32_t sp);
// The most SP with which a surface is filled; negative if it is not.
int32_t reached_filled_sp(const Reached *reached, int32_t surface);
