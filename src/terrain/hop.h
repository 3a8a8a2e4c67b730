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

typedef VEC(Hop) Hops;

// Where one place lies over the other, the take-off is the shared column nearest to `near`.
Hop hop_between(const Terrain *terrain, int32_t from, int32_t to, int32_t near);
// The same hop in the editor's tiles, where the grid is cut.
Hop hop_in_tiles(const Grid *grid, Hop hop);
// Whether one of its columns has no floor at either end's height, or between them.
bool hop_crosses_gap(const Grid *grid, const Hop *hop);
// Whether it only goes along steps that the player walks up, such as a slope's.
bool hop_is_walk(const World *world, const Hop *hop);
// The column under the middle of the hitbox.
int32_t hop_column_under(const World *world, double x);
// The rows that the hitbox stands in.
int32_t hop_head_rows(const World *world);
// The rise to give the envelope. A marker is met with the head, so it counts as lower.
int32_t hop_feet_rise(const Terrain *terrain, int32_t from, int32_t to);
// How far the hitbox must travel between two places; 0 if one lies over the other.
double hop_distance(const Terrain *terrain, int32_t from, int32_t to);
