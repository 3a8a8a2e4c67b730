// A hop between two places, measured in tiles as a designer would.
#pragma once

#include "terrain/terrain.h"

typedef struct {
    int32_t from, to;      // places
    Cell takeoff, landing; // floor tiles
    int32_t gap;           // the columns between them
    int32_t rise;          // rows, upward
    int32_t length;        // the larger of its columns and rows
    bool by_portal;        // it is then one step, with no gap and no rise
} Hop;

typedef VEC(Hop) Hops;

// -1 if it goes left, else 1.
static inline int32_t hop_direction(const Hop *hop) {
    return hop->landing.column < hop->takeoff.column ? -1 : 1;
}

// Where one place lies over the other, the take-off is the shared column nearest to `near`.
Hop hop_between(const Terrain *terrain, int32_t from, int32_t to, int32_t near);
// A hop through a portal, from one column of a place to one of another.
Hop hop_by_portal(const Terrain *terrain, int32_t from, int32_t takeoff, int32_t to,
                  int32_t landing);
// The same hop in the editor's tiles, where the grid is cut.
Hop hop_in_tiles(const Grid *grid, Hop hop);
// Whether one of its columns has no floor at either end's height, or between them.
bool hop_crosses_gap(const Grid *grid, const Hop *hop);
// Whether it only goes along steps that the player walks up, such as a slope's; or on along
// one floor, as through a door.
bool hop_is_walk(const Terrain *terrain, const Hop *hop);
// The column under the middle of the hitbox.
int32_t hop_column_under(const World *world, double x);
// The rows that the hitbox stands in.
int32_t hop_head_rows(const World *world);
// The highest floor row that a hop from a place starts at.
int32_t hop_launch_row(const Place *place);
// The rise to give the envelope. A marker is met with the head, so it counts as lower.
int32_t hop_feet_rise(const Terrain *terrain, int32_t from, int32_t to);
// How far the hitbox must travel between two places; 0 if one lies over the other.
double hop_distance(const Terrain *terrain, int32_t from, int32_t to);
