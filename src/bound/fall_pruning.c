// Follow the cell of the hitbox's bottom left corner. In a fall it goes only sideways and down,
// through open cells. Over any first part of the way, the columns covered are at most a fixed
// number for each row fallen, plus an allowance for gathering speed and for dashes. A map holds,
// for each cell, the least allowance that gets from there to a place that is still of interest.
//
// Places only ever lose interest, so an old map is still safe, and is redrawn only now and then.
#include "bound/fall_pruning.h"

#include <math.h>

#include "base/number.h"
#include "bound/abstract_step.h"

// Needs are in parts of a column.
enum { PARTS = 16, NO_WAY = 30000, CELLS_PER_TICK = 8 };

// Any speed up to the cap gives a true limit. One that is reached in a few tiles gives a close one.
static double steady_speed(const Physics *physics) {
    return min_real(physics->max_fall, 1.25 * physics->jump_speed);
}

static double parts_per_row(const Physics *physics) {
    return PARTS * physics->run_speed / steady_speed(physics) * physics->tile.height /
           physics->tile.width;
}

static int16_t *need_at(const Grid *grid, const Prospect *prospect, int32_t column, int32_t row) {
    return &prospect->need[(row + 1) * (grid->width + 2) + column + 1];
}

static int32_t column_of(const World *world, double x) {
    return clamp_int(axis_first(&world->across, x), -1, world->grid->width);
}

// Marks where the hitbox is at `x`, from the row of cells `top` to where its feet are at `y`.
static void mark(const World *world, const Prospect *prospect, Span x, int32_t top, double y) {
    for (int32_t row = top; row <= min_int(axis_last(&world->down, y), world->grid->height); row++)
        for (int32_t column = column_of(world, x.low); column <= column_of(world, x.high); column++)
            *need_at(world->grid, prospect, column, row) = 0;
}

static void mark_places(const Bound *bound, const Prospect *prospect, int32_t sp) {
    const Terrain *terrain = bound->terrain;
    for (int32_t index = 0; index < terrain->places.count; index++) {
        const Place *place = terrain_place(terrain, index);
        const bool surface = terrain_is_surface(terrain, index);
        if (surface ? bound_filled_sp(bound, index) >= sp : bound_reaches(bound, index)) continue;
        mark(&bound->world, prospect, place->x, place->row - 1,
             surface ? terrain_row(terrain, place->row)->rest.high
                     : terrain_row(terrain, place->row - 1)->overlap.high);
    }
}

// The whole rim counts. Where an edge is a wall, it is struck out again as solid.
static void mark_deaths(const Bound *bound, const Prospect *prospect) {
    const Grid *grid = bound->world.grid;
    for (int32_t at = -1; at <= grid->height; at++) {
        const TerrainRow *row = terrain_row(bound->terrain, at);
        FOR_EACH (const Span, hazard, &row->hazard)
            mark(&bound->world, prospect, *hazard, at, row->overlap.high);
        *need_at(grid, prospect, -1, at) = *need_at(grid, prospect, grid->width, at) = 0;
    }
    memset(need_at(grid, prospect, 0, grid->height), 0,
           (size_t)grid->width * sizeof *prospect->need);
}

// `tiles` and `below` are rows of the grid with their rim.
static void spread_row(int16_t *need, const Tiles *tiles, const Tiles *below, int32_t width,
                       int32_t credit) {
    for (int32_t at = 0; below && at < width; at++) {
        const int32_t under = need[at + width];
        if (under < NO_WAY && !(below[at] & TILE_FLOOR))
            need[at] = (int16_t)min_int(need[at], max_int(under - credit, 0));
    }
    for (int32_t pass = 0; pass < 2; pass++)
        for (int32_t i = 0, carried = NO_WAY; i < width; i++) {
            const int32_t at = pass ? width - 1 - i : i;
            // A way that is merely very long must not be taken for none.
            if (carried < NO_WAY) carried = min_int(carried + PARTS, NO_WAY - 1);
            carried = tiles[at] & TILE_SOLID ? NO_WAY : min_int(carried, need[at]);
            need[at] = (int16_t)carried;
        }
}

static void draw(Bound *bound, Prospect *prospect, int32_t sp) {
    const World *world = &bound->world;
    const Grid *grid = world->grid;
    const int32_t width = grid->width + 2, area = width * (grid->height + 2);
    const int32_t credit = (int32_t)min_real(ceil(parts_per_row(&world->physics)), NO_WAY);
    if (!prospect->need) prospect->need = NEW_ARRAY(bound->arena, int16_t, area);
    for (int32_t at = 0; at < area; at++)
        prospect->need[at] = NO_WAY;
    mark_places(bound, prospect, sp);
    if (bound->options.minds_death) mark_deaths(bound, prospect);
    Arena scratch = {0};
    Tiles *rows = NEW_ARRAY(&scratch, Tiles, 2 * width);
    for (int32_t row = grid->height; row >= -1; row--) {
        Tiles *tiles = rows + (row & 1) * width;
        const bool inside = row >= 0 && row < grid->height;
        if (inside)
            memcpy(tiles + 1, grid->tiles + row * grid->width, (size_t)grid->width * sizeof *tiles);
        for (int32_t at = 0; at < width; at += inside ? width - 1 : 1)
            tiles[at] = world_at(world, (Cell){at - 1, row});
        spread_row(need_at(grid, prospect, -1, row), tiles,
                   row < grid->height ? rows + (~row & 1) * width : NULL, width, credit);
    }
    arena_free(&scratch);
    bound->ticks += area / CELLS_PER_TICK;
    *prospect = (Prospect){prospect->need, bound->changes, bound->ticks};
}

// A map is drawn once the bound has spent a few times what that costs. NULL until then.
static const Prospect *prospect_for(Bound *bound, int32_t sp) {
    const Grid *grid = bound->world.grid;
    const int32_t pool = bound->world.physics.dash.pool;
    const bool whole = bound->world.floors_refill || sp >= min_int(pool, PROSPECTS - 1);
    Prospect *prospect = &bound->prospects[whole ? PROSPECTS - 1 : sp];
    const int64_t wait =
        200 + (int64_t)grid->width * grid->height * (prospect->need ? 4 : 1) / CELLS_PER_TICK;
    if (prospect->changes != bound->changes && bound->ticks - prospect->ticks > wait)
        draw(bound, prospect, whole ? pool : sp);
    return prospect->need ? prospect : NULL;
}

// Each start from a lower speed loses some ticks against a fall at the steady one. One more tick,
// row and column make up for the landing and for rounding to cells. The feet of a tall player fall
// past the map's rim while the head can still touch the grid, so those rows count too.
Allowance allowance_of(const World *world) {
    const Physics *physics = &world->physics;
    const double steady = steady_speed(physics),
                 parts = PARTS / physics->tick_rate / physics->tile.width;
    const double run = physics->run_speed * parts, dash = physics->dash.speed * parts,
                 slow = run / (2 * world->fall_change * steady);
    const double rows = ceil(physics->hitbox.height / physics->tile.height);
    return (Allowance){steady, run + PARTS + rows * parts_per_row(physics) + 1, slow, dash,
                       slow * steady * steady + dash * physics->dash.ticks};
}

static int32_t allowance_for(const Allowance *allowance, const Flight *flight) {
    const double short_by = max_real(allowance->steady_speed - flight->vy, 0);
    return (int32_t)min_real(allowance->fixed + short_by * short_by * allowance->per_square_speed +
                                 flight->dash_left * allowance->per_dash_tick +
                                 flight->sp * allowance->per_sp,
                             NO_WAY - 1);
}

bool prospect_trim(Bound *bound, Flight *flight) {
    const World *world = &bound->world;
    const bool plain_fall = flight->vy >= 0 && flight->coyote + flight->air_jumps == 0 &&
                            (flight->dash_left > 0 || flight->limit <= world->physics.run_speed);
    // Every fall is followed while something is looked for that the maps do not show.
    const bool watched = bound->options.observe ||
                         (bound->terrain->has_unmodelled && !(bound->found & MAY_LEAVE_MODEL));
    if (!plain_fall || watched) return true;
    // A dash that meets a floor is matched by one begun there, which takes the SP that it cost.
    const Prospect *prospect = prospect_for(bound, flight->sp + (flight->dash_left > 0));
    const int32_t top = axis_last(&world->down, flight->y.low),
                  bottom = axis_last(&world->down, flight->y.high);
    if (!prospect || top < -1 || bottom > world->grid->height || bottom > top + 1) return true;
    const int32_t most = allowance_for(&bound->allowance, flight);
    const int16_t *upper = need_at(world->grid, prospect, 0, top),
                  *lower = need_at(world->grid, prospect, 0, bottom);
    const int32_t first = column_of(world, flight->x.low), last = column_of(world, flight->x.high);
    int32_t left = first, right = last;
    while (left <= right && min_int(upper[left], lower[left]) > most)
        left++;
    if (left > right) return false;
    while (min_int(upper[right], lower[right]) > most)
        right--;
    const double tile = world->across.tile, rounding = tile / 1024;
    if (left > first) flight->x.low = max_real(flight->x.low, left * tile - rounding);
    if (right < last) flight->x.high = min_real(flight->x.high, (right + 1) * tile + rounding);
    return true;
}
