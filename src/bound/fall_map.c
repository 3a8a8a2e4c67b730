#include "bound/fall_map.h"

#include <math.h>

#include "bound/coarse_limits.h"

double fall_map_parts_per_row(const World *world) {
    const Physics *physics = &world->physics;
    return FALL_PARTS * controller_top_speed(world) / coarse_limits_steady_fall(physics) *
           physics->tile.height / physics->tile.width;
}

// Marks where the hitbox is at `x`, from the row of cells `top` to where its feet are at `y`; and
// from where one tick's steps up may get there.
static void mark(const World *world, const FallMap *map, Span x, int32_t top, double y) {
    if (world->physics.step_up > 0) {
        const double stride = physics_longest_stride(&world->physics);
        x = (Span){x.low - stride, x.high + stride};
        y += world->physics.step_up * (floor(stride / world->across.tile) + 1);
    }

    const int32_t bottom = min_int(axis_last(&world->down, y), world->grid->height);
    const int32_t left = fall_map_column_of(world, x.low),
                  right = fall_map_column_of(world, x.high);
    for (int32_t row = top; row <= bottom; row++)
        for (int32_t column = left; column <= right; column++)
            *fall_map_need_at(world->grid, map, column, row) = 0;
}

// Marks the places that the player would be news to.
static void mark_places(const FallInterest *interest, const FallMap *map) {
    const Terrain *terrain = interest->terrain;
    for (int32_t index = 0; index < terrain->places.count; index++) {
        const Place *place = terrain_place(terrain, index);
        const int32_t above = place->row - 1;

        if (!terrain_is_surface(terrain, index)) {
            if (!reached_has(interest->reached, index) && !terrain_is_fixture(terrain, index))
                mark(interest->world, map, place->x, place->top,
                     terrain_row(terrain, above)->overlap.high);
        } else if (reached_filled_sp(interest->reached, index, interest->keys, interest->pace) <
                   interest->sp) {
            mark(interest->world, map, place->x, above,
                 terrain_row(terrain, place->row)->rest.high);
        }
    }
}

// A fall may turn into anything at one of these, and doors are then no obstacle to the map.
static void mark_fittings(const FallInterest *interest, const FallMap *map) {
    for (int32_t at = 0; at < interest->world->grid->height; at++) {
        const TerrainRow *row = terrain_row(interest->terrain, at);
        FOR_EACH (const Fitting, fitting, &row->fittings)
            if (fitting->kind != TILE_KEY || !keys_within(fitting->link->locks, interest->keys))
                mark(interest->world, map, fitting->overlap, at - 1, row->overlap.high);
    }
}

static void mark_finish(const FallInterest *interest, const FallMap *map) {
    const Terrain *terrain = interest->terrain;
    const World *world = interest->world;
    if (terrain->edge_goal == NONE || reached_has(interest->reached, terrain->edge_goal)) return;

    const Span rows = {terrain_row(terrain, -1)->overlap.low,
                       terrain_row(terrain, world->grid->height)->overlap.high};
    const Span y = span_common(world->finish.y, rows);
    const int32_t top = clamp_int(axis_last(&world->down, y.low), -1, world->grid->height);
    mark(world, map, span_common(world->finish.x, terrain->x), top, y.high);
}

// Away from doubtful cells, the looser player meets just what the engine does. Near them anything
// is of interest, since that player may stand where there is no surface.
static void mark_doubts(const FallInterest *interest, const FallMap *map) {
    const World *world = interest->world;
    const Axis *across = &world->across;
    const Grid *grid = world->grid;

    for (Cell cell = {0}; cell.row < grid->height; cell.row++) {
        if (!(terrain_row(interest->terrain, cell.row)->doubts & ~DOUBT_GOAL)) continue;
        const double lowest = terrain_row(interest->terrain, cell.row + 1)->overlap.high;

        for (cell.column = 0; cell.column < grid->width; cell.column++)
            if (grid_doubts_at(grid, cell) & ~DOUBT_GOAL)
                mark(world, map, axis_overlap_span(across, cell.column, cell.column), cell.row - 1,
                     lowest);
    }
}

// The whole rim counts. Where an edge is a wall, it is struck out again as solid.
static void mark_deaths(const FallInterest *interest, const FallMap *map) {
    const Grid *grid = interest->world->grid;
    for (int32_t at = -1; at <= grid->height; at++) {
        const TerrainRow *row = terrain_row(interest->terrain, at);
        FOR_EACH (const Span, hazard, &row->hazard)
            mark(interest->world, map, *hazard, at, row->overlap.high);
        *fall_map_need_at(grid, map, -1, at) = *fall_map_need_at(grid, map, grid->width, at) = 0;
    }
    memset(fall_map_need_at(grid, map, 0, grid->height), 0,
           (size_t)grid->width * sizeof *map->need);
}

// Each row fallen earns `credit`. `below` is the next row of the grid, with its rim.
static void spread_upward(int16_t *need, const Tiles *below, int32_t width, int32_t credit,
                          Tiles floors) {
    for (int32_t at = 0; at < width; at++) {
        const int32_t under = need[at + width];
        if (under < FALL_NO_WAY && !(below[at] & floors))
            need[at] = (int16_t)min_int(need[at], max_int(under - credit, 0));
    }
}

// What it costs to cross a column. To weave between two takes only the hitbox's width, but each
// turn is made beside a wall, where the rows that are fallen along it give nothing.
static int32_t column_cost(const World *world) {
    const double weave = FALL_PARTS * world->across.size / world->across.tile;
    const double along_wall =
        fall_map_parts_per_row(world) * (1 + world->down.size / world->down.tile);
    return (int32_t)min_real(weave + along_wall, FALL_PARTS);
}

// Each column costs `cost`. `heading` is 1 or -1.
static void spread_sideways(int16_t *need, const Tiles *tiles, int32_t width, int32_t heading,
                            int32_t cost) {
    int32_t carried = FALL_NO_WAY;
    for (int32_t at = heading > 0 ? 0 : width - 1; at >= 0 && at < width; at += heading) {
        // A way that is merely very long must not be taken for none.
        if (carried < FALL_NO_WAY) carried = min_int(carried + cost, FALL_NO_WAY - 1);
        carried = tiles[at] & TILE_SOLID ? FALL_NO_WAY : min_int(carried, need[at]);
        need[at] = (int16_t)carried;
    }
}

static void read_row_with_rim(const World *world, int32_t row, Tiles *tiles) {
    const Grid *grid = world->grid;
    if (row < 0 || row >= grid->height) {
        for (int32_t column = -1; column <= grid->width; column++)
            tiles[column + 1] = world_at(world, (Cell){column, row});
        return;
    }

    tiles[0] = world_at(world, (Cell){-1, row});
    memcpy(tiles + 1, grid->tiles + row * grid->width, (size_t)grid->width * sizeof *tiles);
    tiles[grid->width + 1] = world_at(world, (Cell){grid->width, row});

    for (int32_t column = 0; grid->doubts && column < grid->width; column++)
        tiles[column + 1] = grid_sure_at(grid, (Cell){column, row});
}

static void spread(const World *world, const FallMap *map) {
    const Grid *grid = world->grid;
    const int32_t width = grid->width + 2;
    const int32_t credit = (int32_t)min_real(ceil(fall_map_parts_per_row(world)), FALL_NO_WAY);
    const int32_t cost = column_cost(world);
    const Tiles floors = world->physics.drop_through ? TILE_SOLID : TILE_FLOOR;
    Arena scratch = {0};
    Tiles *two_rows = NEW_ARRAY(&scratch, Tiles, 2 * width);

    for (int32_t row = grid->height; row >= -1; row--) {
        Tiles *tiles = two_rows + (row & 1) * width;
        const Tiles *below = two_rows + (~row & 1) * width;
        read_row_with_rim(world, row, tiles);

        int16_t *need = fall_map_need_at(grid, map, -1, row);
        if (row < grid->height) spread_upward(need, below, width, credit, floors);
        spread_sideways(need, tiles, width, 1, cost);
        spread_sideways(need, tiles, width, -1, cost);
    }
    arena_free(&scratch);
}

void fall_map_draw(Arena *arena, FallMap *map, const FallInterest *interest) {
    const int32_t area = fall_map_area(interest->world->grid);
    if (!map->need) map->need = NEW_ARRAY(arena, int16_t, area);
    for (int32_t at = 0; at < area; at++)
        map->need[at] = FALL_NO_WAY;

    mark_places(interest, map);
    mark_fittings(interest, map);
    mark_finish(interest, map);
    mark_doubts(interest, map);
    if (interest->minds_death) mark_deaths(interest, map);
    spread(interest->world, map);
}
