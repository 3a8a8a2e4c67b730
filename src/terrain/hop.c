#include "terrain/hop.h"

#include <math.h>

#include "base/number.h"

Hop hop_between(const Terrain *terrain, int32_t from, int32_t to, int32_t near) {
    const Place *source = terrain_place(terrain, from), *target = terrain_place(terrain, to);
    const int32_t takeoff =
        clamp_int(clamp_int(near, target->first, target->last), source->first, source->last);
    const int32_t landing = clamp_int(takeoff, target->first, target->last);
    const int32_t columns = abs(landing - takeoff), rise = source->row - target->row;
    return (Hop){from,
                 to,
                 {takeoff, source->row},
                 {landing, target->row},
                 max_int(columns - 1, 0),
                 rise,
                 max_int(columns, abs(rise))};
}

int32_t hop_column_under(const World *world, double x) {
    return (int32_t)floor((x + world->across.size / 2) / world->across.tile);
}
