#include "terrain/hop.h"

#include <math.h>

#include "base/number.h"

static Hop measured(Hop hop) {
    if (hop.by_portal) return hop;
    const int32_t columns = abs(hop.landing.column - hop.takeoff.column);
    hop.gap = max_int(columns - 1, 0);
    hop.rise = hop.takeoff.row - hop.landing.row;
    hop.length = max_int(columns, abs(hop.rise));
    return hop;
}

// The floor row at which a place is met from this one. A ladder has many.
static int32_t row_nearest(const Place *place, int32_t row) {
    return place->kind & TILE_LADDER ? clamp_int(row, place->top + 1, place->row) : place->row;
}

Hop hop_between(const Terrain *terrain, int32_t from, int32_t to, int32_t near) {
    const Place *source = terrain_place(terrain, from), *target = terrain_place(terrain, to);
    const int32_t takeoff =
        clamp_int(clamp_int(near, target->first, target->last), source->first, source->last);
    const int32_t landing = clamp_int(takeoff, target->first, target->last);

    const int32_t takeoff_row = row_nearest(source, row_nearest(target, source->row));
    return measured((Hop){.from = from,
                          .to = to,
                          .takeoff = {takeoff, takeoff_row},
                          .landing = {landing, row_nearest(target, takeoff_row)}});
}

Hop hop_by_portal(const Terrain *terrain, int32_t from, int32_t takeoff, int32_t to,
                  int32_t landing) {
    const Place *source = terrain_place(terrain, from), *target = terrain_place(terrain, to);
    return (Hop){.from = from,
                 .to = to,
                 .takeoff = {clamp_int(takeoff, source->first, source->last), source->row},
                 .landing = {clamp_int(landing, target->first, target->last), target->row},
                 .length = 1,
                 .by_portal = true};
}

Hop hop_in_tiles(const Grid *grid, Hop hop) {
    hop.takeoff = grid_tile_of(grid, hop.takeoff);
    hop.landing = grid_tile_of(grid, hop.landing);
    return measured(hop);
}

bool hop_crosses_gap(const Grid *grid, const Hop *hop) {
    const int32_t direction = hop_direction(hop);
    const int32_t top = hop->rise > 0 ? hop->landing.row : hop->takeoff.row;
    const int32_t bottom = top + abs(hop->rise);

    for (int32_t i = 1; i <= hop->gap; i++) {
        const int32_t column = hop->takeoff.column + i * direction;
        bool floored = false;
        for (int32_t row = top; row <= bottom && !floored; row++)
            floored = grid_at(grid, (Cell){column, row}) & (TILE_FLOOR | TILE_DOOR);
        if (!floored) return true;
    }
    return false;
}

static bool are_joined(const Terrain *terrain, const Hop *hop) {
    const int32_t left = min_int(hop->from, hop->to), right = max_int(hop->from, hop->to);
    return hop->rise == 0 && terrain_is_surface(terrain, right) &&
           next_up(terrain_place(terrain, left)->x.high) == terrain_place(terrain, right)->x.low;
}

bool hop_is_walk(const Terrain *terrain, const Hop *hop) {
    if (hop->by_portal || terrain_is_fixture(terrain, hop->from) ||
        terrain_is_fixture(terrain, hop->to))
        return false;
    if (are_joined(terrain, hop)) return true;

    const World *world = &terrain->world;
    const double step_up = world->physics.step_up;
    const int32_t columns = abs(hop->landing.column - hop->takeoff.column);
    return step_up > 0 && abs(hop->rise) * world->down.tile <= columns * step_up &&
           !hop_crosses_gap(world->grid, hop);
}

int32_t hop_column_under(const World *world, double x) {
    return (int32_t)floor((x + world->across.size / 2) / world->across.tile);
}

int32_t hop_head_rows(const World *world) {
    return (int32_t)ceil(world->down.size / world->down.tile);
}

int32_t hop_launch_row(const Place *place) {
    return place->kind & (TILE_LADDER | TILE_SPRING) ? place->top : place->row;
}

int32_t hop_feet_rise(const Terrain *terrain, int32_t from, int32_t to) {
    const int32_t rise =
        hop_launch_row(terrain_place(terrain, from)) - terrain_place(terrain, to)->row;
    return terrain_is_surface(terrain, to) ? rise : rise - hop_head_rows(&terrain->world);
}

double hop_distance(const Terrain *terrain, int32_t from, int32_t to) {
    const Span source = terrain_place(terrain, from)->x, target = terrain_place(terrain, to)->x;
    return max_real(0, max_real(target.low - source.high, source.low - target.high));
}
