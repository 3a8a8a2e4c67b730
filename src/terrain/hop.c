#include "terrain/hop.h"

#include <math.h>

#include "base/number.h"

Hop hop_between(const Terrain *terrain, int32_t from, int32_t to, int32_t near) {
    const Place *source = terrain_place(terrain, from), *target = terrain_place(terrain, to);
    const int32_t takeoff =
        clamp_int(clamp_int(near, target->first, target->last), source->first, source->last);
    const int32_t landing = clamp_int(takeoff, target->first, target->last);
    const int32_t columns = abs(landing - takeoff), rise = source->row - target->row;

    return (Hop){.from = from,
                 .to = to,
                 .takeoff = {takeoff, source->row},
                 .landing = {landing, target->row},
                 .gap = max_int(columns - 1, 0),
                 .rise = rise,
                 .length = max_int(columns, abs(rise))};
}

int32_t hop_column_under(const World *world, double x) {
    return (int32_t)floor((x + world->across.size / 2) / world->across.tile);
}

int32_t hop_head_rows(const World *world) {
    return (int32_t)ceil(world->down.size / world->down.tile);
}

int32_t hop_feet_rise(const Terrain *terrain, int32_t from, int32_t to) {
    const int32_t rise = terrain_place(terrain, from)->row - terrain_place(terrain, to)->row;
    return terrain_is_surface(terrain, to) ? rise : rise - hop_head_rows(&terrain->world);
}

double hop_distance(const Terrain *terrain, int32_t from, int32_t to) {
    const Span source = terrain_place(terrain, from)->x, target = terrain_place(terrain, to)->x;
    return max_real(0, max_real(target.low - source.high, source.low - target.high));
}
