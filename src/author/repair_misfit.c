#include "author/repair_misfit.h"

#include "analysis/blame/obstacle.h"
#include "base/number.h"
#include "rules/district.h"

enum { WIDEST_PASSAGE = 4, WIDEST_SHAFT = 8 }; // cells across

static const Cell UP = {.row = -1}, LEFT = {.column = -1}, RIGHT = {.column = 1};

// Whether a solid tile follows `from`, after no more than `open` other cells.
static bool has_wall_within(const World *world, Cell from, Cell stride, int32_t open) {
    for (int32_t i = 1; i <= open + 1; i++) {
        const Cell cell = {from.column + i * stride.column, from.row + i * stride.row};
        if (world_at(world, cell) & TILE_SOLID) return true;
    }
    return false;
}

// Whether a platform is the floor of a passage: mostly roofed, with a wall or a shaft at each end.
static bool is_passage(const World *world, Platform platform) {
    const Cell first = {platform.first, platform.row}, last = {platform.last, platform.row};
    int32_t roofed = 0;
    for (Cell cell = first; cell.column <= last.column; cell.column++)
        roofed += has_wall_within(world, cell, UP, WIDEST_PASSAGE);

    return 2 * roofed > last.column - first.column &&
           has_wall_within(world, first, LEFT, WIDEST_PASSAGE) &&
           has_wall_within(world, last, RIGHT, WIDEST_PASSAGE);
}

// How many solid tiles go down from a cell, counting to `most`.
static int32_t thickness_at(const World *world, Cell top, int32_t most) {
    int32_t thickness = 0;
    while (thickness < most &&
           (world_at(world, (Cell){top.column, top.row + thickness}) & TILE_SOLID))
        thickness++;
    return thickness;
}

// Whether a platform parts one storey from another: it overhangs, and is joined to a wall. A block
// that stands on the ground is none, and nor is a platform that floats.
static bool is_partition(const World *world, Platform platform, int32_t rise) {
    int32_t thinnest = rise, thickest = 0;
    for (Cell cell = {platform.first, platform.row}; cell.column <= platform.last; cell.column++) {
        const int32_t thickness = thickness_at(world, cell, rise);
        thinnest = min_int(thinnest, thickness);
        thickest = max_int(thickest, thickness);
    }

    const bool joined = thickest > thinnest ||
                        has_wall_within(world, (Cell){platform.first, platform.row}, LEFT, 0) ||
                        has_wall_within(world, (Cell){platform.last, platform.row}, RIGHT, 0);
    return thinnest > 0 && thinnest < rise && joined;
}

static bool climbs_shaft(const World *world, const Hop *hop) {
    const Platform target = district_platform_at(world->grid, hop->landing);
    if (is_passage(world, target)) return true;

    const bool from_left = hop->landing.column - target.first <= target.last - hop->landing.column;
    const bool opens_left = !has_wall_within(world, (Cell){target.first, target.row}, LEFT, 0);
    const bool opens_right = !has_wall_within(world, (Cell){target.last, target.row}, RIGHT, 0);
    const bool by_left = opens_left && (from_left || !opens_right);
    const Cell lip = {by_left ? target.first : target.last, target.row};

    return has_wall_within(world, lip, by_left ? LEFT : RIGHT, WIDEST_SHAFT) &&
           has_wall_within(world, lip, UP, lip.row - 1) && is_partition(world, target, hop->rise);
}

const char *repair_misfit_of(const Judgement *judgement, const Hop *hop) {
    static const char *const OBSTACLES[OBSTACLE_WALLS + 1] = {
        [OBSTACLE_ONE_WAY] = REPAIR_MISFIT "a one-way floor is in the way",
        [OBSTACLE_HAZARD] = REPAIR_MISFIT "hazards seal the way",
        [OBSTACLE_NARROW] = REPAIR_MISFIT "an opening is too small for the hitbox",
    };
    const Terrain *terrain = &judgement->terrain;

    const bool too_high =
        terrain_is_surface(terrain, hop->to) && hop->rise > judgement->envelope->max_rise;
    if (too_high && climbs_shaft(&terrain->world, hop))
        return REPAIR_MISFIT "it climbs a shaft between passages; add a step in it";
    return OBSTACLES[obstacle_of_hop(terrain, hop, ALL_KEYS).kind];
}
