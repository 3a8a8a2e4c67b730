#include "search/special_hops.h"

#include <math.h>

#include "terrain/hop.h"

static double rest_on(const Search *search, int32_t row) {
    return axis_stop_before(&search->world.down, row);
}

static void jump_at_once(Manoeuvre *manoeuvre) {
    manoeuvre->timing.jump_at = 0;
    manoeuvre->timing.lead_dash = false;
}

// Whether a player can use the target by walking to it.
static bool is_at_hand(const Search *search, Aim aim) {
    const Terrain *terrain = search->terrain;
    if (!terrain_is_surface(terrain, aim.from) || !terrain_is_fixture(terrain, aim.to) ||
        hop_distance(terrain, aim.from, aim.to) > search->world.across.tile / 1024)
        return false;

    const Place *target = terrain_place(terrain, aim.to);
    const int32_t floor = terrain_place(terrain, aim.from)->row;
    const int32_t lowest = target->kind & TILE_LADDER ? floor : floor - 1;
    return target->top <= lowest && target->row > floor - hop_head_rows(&search->world);
}

static void walk_to(Aim aim, double x, Manoeuvre *manoeuvre) {
    *manoeuvre = (Manoeuvre){.timing = {.jump_at = NEVER},
                             .direction = x >= aim.x ? 1 : -1,
                             .launch = x,
                             .runway = NO_RUN_UP,
                             .depth = manoeuvre->depth,
                             .then = manoeuvre->then};
}

// Where the source is only a one-way floor, as near to `x` as can be. NAN if it is so nowhere.
static double hatch_near(const Search *search, Aim aim, double x) {
    const Place *source = terrain_place(search->terrain, aim.from);
    const TerrainRow *row = terrain_row(search->terrain, source->row);
    Arena scratch = {0};
    Spans hatches = {0};
    spans_subtract(&scratch, source->x, &row->solid, &hatches);

    double nearest = NAN;
    FOR_EACH (const Span, hatch, &hatches) {
        const double margin =
            min_real((hatch->high - hatch->low) / 2, search->world.across.size / 2);
        const double at = clamp_real(x, hatch->low + margin, hatch->high - margin);
        if (isnan(nearest) || fabs(at - x) < fabs(nearest - x)) nearest = at;
    }
    arena_free(&scratch);
    return nearest;
}

// False if the source has no floor to drop through.
static bool drop(const Search *search, Aim aim, Manoeuvre *manoeuvre) {
    const Terrain *terrain = search->terrain;
    const Place *source = terrain_place(terrain, aim.from),
                *target = terrain_place(terrain, aim.to);
    if (!search->world.physics.drop_through || !terrain_is_surface(terrain, aim.from) ||
        target->row <= source->row)
        return false;

    const double x = hatch_near(search, aim, clamp_real(aim.x, target->x.low, target->x.high));
    if (isnan(x)) return false;
    walk_to(aim, x, manoeuvre);
    manoeuvre->runway = 0;
    manoeuvre->drops = true;
    return true;
}

// 0 steps off level with the target, or jumps if it is far. The others jump from there, from a
// little lower, and from the top.
static void leave_ladder(const Search *search, Aim aim, int32_t number, Manoeuvre *manoeuvre) {
    const Terrain *terrain = search->terrain;
    const Place *ladder = terrain_place(terrain, aim.from),
                *target = terrain_place(terrain, aim.to);
    const double distance = hop_distance(terrain, aim.from, aim.to), tile = search->world.down.tile;
    const double highest = rest_on(search, ladder->top) + tile / 4,
                 lowest = rest_on(search, ladder->row);

    const double level = rest_on(search, hop_between(terrain, aim.from, aim.to, 0).landing.row);
    const double heights[PLAIN_MANOEUVRES] = {level - tile / 16, level, level + tile, highest};
    manoeuvre->rung = clamp_real(heights[number], highest, lowest);
    jump_at_once(manoeuvre);

    const bool beside = distance <= search->world.across.tile / 1024;
    if (number > 0 || !beside || target->row < ladder->top) return;
    manoeuvre->timing.jump_at = NEVER;
    manoeuvre->side = 0;
    if (target->row == ladder->top) manoeuvre->rung = -INFINITY;
    if (target->row >= ladder->row &&
        (target->row > ladder->row || terrain_is_surface(terrain, aim.to)))
        manoeuvre->rung = INFINITY;
}

static bool needs_walls(const Search *search, Aim aim) {
    return search->world.physics.wall_jump.speed > 0 &&
           hop_feet_rise(search->terrain, aim.from, aim.to) >
               search_envelope_from(search, aim.from)->max_rise;
}

void special_hops_plain(const Search *search, Aim aim, int32_t number, Manoeuvre *manoeuvre) {
    const Place *source = terrain_place(search->terrain, aim.from),
                *target = terrain_place(search->terrain, aim.to);
    if (number == 0 && is_at_hand(search, aim)) {
        const double middle = (target->x.low + target->x.high) / 2;
        walk_to(aim, clamp_real(middle, source->x.low, source->x.high), manoeuvre);
        return;
    }
    if (number == 0 && hop_distance(search->terrain, aim.from, aim.to) == 0 &&
        drop(search, aim, manoeuvre))
        return;

    if (source->kind & TILE_LADDER) leave_ladder(search, aim, number, manoeuvre);
    if (source->kind & (TILE_SPRING | TILE_PORTAL_EXIT)) {
        manoeuvre->timing.jump_at = NEVER;
        manoeuvre->bounces = number % 2;
    }

    if (!needs_walls(search, aim)) return;
    manoeuvre->walls = number < 2 ? WALLS_ACROSS : WALLS_BACK;
    manoeuvre->timing.hold = NEVER;
}

void special_hops_random(Search *search, Aim aim, Manoeuvre *manoeuvre) {
    Random *random = &search->random;
    const Place *source = terrain_place(search->terrain, aim.from);
    if (search->world.physics.drop_through && random_percent(random, 25)) {
        const Timing timing = manoeuvre->timing;
        aim.x = random_real(random, source->x.low, source->x.high);
        if (drop(search, aim, manoeuvre)) manoeuvre->timing = timing;
        if (manoeuvre->drops) manoeuvre->timing.jump_at = NEVER;
    }

    if (source->kind & TILE_LADDER) {
        const double lowest = terrain_row(search->terrain, source->row - 1)->overlap.high;
        manoeuvre->rung = random_real(random, rest_on(search, source->top), lowest);
        if (manoeuvre->timing.jump_at != NEVER) manoeuvre->timing.jump_at = 0;
    }
    if (source->kind & TILE_SPRING) {
        const int32_t longer =
            search_envelope_from(search, aim.from)->apex_ticks - search->envelope->apex_ticks;
        manoeuvre->timing.jump_at = NEVER;
        manoeuvre->timing.boost_at = (int16_t)(manoeuvre->timing.boost_at + max_int(longer, 0));
        manoeuvre->bounces = random_percent(random, 50);
    }

    if (search->world.physics.wall_jump.speed > 0 &&
        random_percent(random, needs_walls(search, aim) ? 90 : 30))
        manoeuvre->walls = random_percent(random, 50) ? WALLS_ACROSS : WALLS_BACK;
}
