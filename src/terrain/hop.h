// A hop between two places, measured in tiles as a designer would.
#pragma once

#include "terrain/terrain.h"

typedef struct {
    int32_t from, to;      // places
    Cell takeoff, landing; // floor tiles
    int32_t gap;           // the columns between them
    int32_t rise;          // rows, upward
    int32_t length;        // the larger of its columns and rows
} Hop;

// Where one place lies over the other, the take-off is the shared column nearest to `near`.
Hop hop_between(const Terrain *terrain, int32_t from, int32_t to, int32_t near);
// The column under the middle of the hitbox.
int32_t hop_column_under(const World *world, double x);
