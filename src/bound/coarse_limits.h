// How far one hop can go at the very most, in whole cells. coarse_flood.h spends these.
#pragma once

#include "engine/world.h"

// The unit of sideways travel: a column costs this many.
enum { COARSE_COLUMN = 8, COARSE_ENDLESS = UINT16_MAX };

typedef struct {
    // In rows that the feet can cross:
    int32_t ground_lift; // upward, by a jump from a floor
    int32_t jump_lift;   // upward, by a jump from any height
    int32_t air_lift;    // upward, by all the air jumps
    int32_t coyote_rows; // downward, before the jump from a floor is lost

    // Sideways:
    int32_t travel;         // in a hop that ends at the height where it began
    int32_t travel_per_row; // more for each row lower, and less for each row higher
} CoarseLimits;

// For a player with at most this much SP, who may be in any state at the start of the hop.
CoarseLimits coarse_limits_of(const World *world, int32_t sp);
// What a speed above running adds to the travel in the air, as when a jump has ended a dash.
// INFINITY if it never fades.
double coarse_limits_kept_travel(const World *world, double speed);

// The speed that a fall is compared with. Any up to the cap gives a true limit, and one that is
// reached in a few tiles gives a close one.
static inline double coarse_limits_steady_fall(const Physics *physics) {
    return min_real(physics->max_fall, 1.25 * physics->jump_speed);
}
