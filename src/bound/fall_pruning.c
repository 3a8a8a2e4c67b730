// Follow the cell of the hitbox's bottom left corner. In a fall it goes only sideways and down,
// through open cells. Over any first part of the way, the columns covered are at most a fixed
// number for each row fallen, plus an allowance for gathering speed and for dashes. A map holds,
// for each cell, the least allowance that gets from there to a place that is still of interest.
//
// A jump that is under way keeps to a box until it has turned into such a fall.
//
// Places only ever lose interest, so an old map is still safe, and is redrawn only now and then.
#include "bound/fall_pruning.h"

#include <math.h>

#include "bound/coarse_limits.h"
#include "bound/supported_moves.h"

enum {
    PARTS = 16, // of a column: the unit of allowances
    NO_WAY = 30000,
    CELLS_PER_TICK = 8, // what drawing costs
    MAPS = 4,           // one each for 0, 1 and 2 SP, and one for the whole pool
};

typedef struct {
    int16_t *need;   // by cell, with a rim of one; NULL until it is first drawn
    int32_t changes; // of the reached places, when it was drawn
    int64_t ticks;   // of the bound, then
    Keys keys;       // it holds for a player with these or fewer
} Map;

// How far to the side a fall can get, beyond what each row of it gives.
typedef struct {
    double steady_speed;
    double kept[PACE_COUNT]; // in pixels, for speed above running
    double fixed, per_square_speed, per_dash_tick, per_sp;
} Allowance;

struct FallPruning {
    Arena *arena;
    const Terrain *terrain;
    const World *world;
    const Reached *reached;
    bool minds_death;
    Allowance allowance;
    Map maps[PACE_COUNT][MAPS];
    int64_t work;
};

// Any speed up to the cap gives a true limit. One that is reached in a few tiles gives a close one.
static double steady_speed(const Physics *physics) {
    return min_real(physics->max_fall, 1.25 * physics->jump_speed);
}

static double parts_per_row(const World *world) {
    const Physics *physics = &world->physics;
    return PARTS * controller_top_speed(world) / steady_speed(physics) * physics->tile.height /
           physics->tile.width;
}

static Allowance allowance_of(const World *world) {
    const Physics *physics = &world->physics;
    const double steady = steady_speed(physics);
    const double parts = PARTS / physics->tick_rate / physics->tile.width;
    const double run_tick = controller_top_speed(world) * parts;
    const double dash_tick = physics->dash.speed * parts;

    // A start from a lower speed loses ticks against a fall at the steady one, by the square of
    // the difference. Each dash is such a start, from rest.
    const double gathering = run_tick / (2 * world->per_tick.fall_gravity * steady);

    // One more tick, row and column make up for the landing and for rounding to cells. The feet of
    // a tall player fall past the map's rim while the head can still touch the grid, so those rows
    // count too.
    const double rows = ceil(physics->hitbox.height / physics->tile.height);
    return (Allowance){
        .steady_speed = steady,
        .kept[PACE_BRISK] = coarse_limits_kept_travel(world, pace_speed(world, PACE_BRISK)),
        .fixed = physics->dash.free ? NO_WAY : run_tick + PARTS + rows * parts_per_row(world) + 1,
        .per_square_speed = gathering,
        .per_dash_tick = dash_tick,
        .per_sp = gathering * steady * steady + dash_tick * physics->dash.ticks};
}

static int32_t allowance_for(const FallPruning *pruning, const Motion *motion, Pace pace) {
    const Allowance *allowance = &pruning->allowance;
    const double for_speed = PARTS * axis_tiles(&pruning->world->across, allowance->kept[pace]);
    const double short_by = max_real(allowance->steady_speed - max_real(motion->vy, 0), 0);
    const double for_gathering = short_by * short_by * allowance->per_square_speed;
    const double for_this_dash = motion->dash_left * allowance->per_dash_tick;
    const double for_more_dashes = motion->sp * allowance->per_sp;
    return (int32_t)min_real(
        allowance->fixed + for_speed + for_gathering + for_this_dash + for_more_dashes, NO_WAY - 1);
}

FallPruning *fall_pruning_new(Arena *arena, const Terrain *terrain, const World *world,
                              const Reached *reached, bool minds_death) {
    if (!moves_within(terrain_moves(terrain, world), FALL_PRUNING_MOVES)) return NULL;

    FallPruning *pruning = NEW(arena, FallPruning);
    *pruning = (FallPruning){.arena = arena,
                             .terrain = terrain,
                             .world = world,
                             .reached = reached,
                             .minds_death = minds_death,
                             .allowance = allowance_of(world)};
    return pruning;
}

static int16_t *need_at(const Grid *grid, const Map *map, int32_t column, int32_t row) {
    assert(column >= -1 && column <= grid->width && row >= -1 && row <= grid->height);
    return &map->need[(row + 1) * (grid->width + 2) + column + 1];
}

static int32_t column_of(const World *world, double x) {
    return clamp_int(axis_first(&world->across, x), -1, world->grid->width);
}

// Marks where the hitbox is at `x`, from the row of cells `top` to where its feet are at `y`; and
// from where one tick's steps up may get there.
static void mark(const World *world, const Map *map, Span x, int32_t top, double y) {
    if (world->physics.step_up > 0) {
        const double stride = physics_longest_stride(&world->physics);
        x = (Span){x.low - stride, x.high + stride};
        y += world->physics.step_up * (floor(stride / world->across.tile) + 1);
    }

    const int32_t bottom = min_int(axis_last(&world->down, y), world->grid->height);
    const int32_t left = column_of(world, x.low), right = column_of(world, x.high);
    for (int32_t row = top; row <= bottom; row++)
        for (int32_t column = left; column <= right; column++)
            *need_at(world->grid, map, column, row) = 0;
}

// Marks the places that a player with this SP and pace would be news to.
static void mark_places(const FallPruning *pruning, const Map *map, int32_t sp, Pace pace) {
    const Terrain *terrain = pruning->terrain;
    for (int32_t index = 0; index < terrain->places.count; index++) {
        const Place *place = terrain_place(terrain, index);
        const int32_t above = place->row - 1;

        if (!terrain_is_surface(terrain, index)) {
            if (!reached_has(pruning->reached, index) && !terrain_is_fixture(terrain, index))
                mark(pruning->world, map, place->x, place->top,
                     terrain_row(terrain, above)->overlap.high);
        } else if (reached_filled_sp(pruning->reached, index, map->keys, pace) < sp) {
            mark(pruning->world, map, place->x, above, terrain_row(terrain, place->row)->rest.high);
        }
    }
}

// A fall may turn into anything at one of these, and doors are then no obstacle to the map.
static void mark_fittings(const FallPruning *pruning, const Map *map) {
    for (int32_t at = 0; at < pruning->world->grid->height; at++) {
        const TerrainRow *row = terrain_row(pruning->terrain, at);
        FOR_EACH (const Fitting, fitting, &row->fittings)
            if (fitting->kind != TILE_KEY || !keys_within(fitting->link->locks, map->keys))
                mark(pruning->world, map, fitting->overlap, at - 1, row->overlap.high);
    }
}

static void mark_finish(const FallPruning *pruning, const Map *map) {
    const Terrain *terrain = pruning->terrain;
    const World *world = pruning->world;
    if (terrain->edge_goal == NONE || reached_has(pruning->reached, terrain->edge_goal)) return;

    const Span rows = {terrain_row(terrain, -1)->overlap.low,
                       terrain_row(terrain, world->grid->height)->overlap.high};
    const Span y = span_common(world->finish.y, rows);
    const int32_t top = clamp_int(axis_last(&world->down, y.low), -1, world->grid->height);
    mark(world, map, span_common(world->finish.x, terrain->x), top, y.high);
}

// Away from doubtful cells, the looser player meets just what the engine does. Near them anything
// is of interest, since that player may stand where there is no surface.
static void mark_doubts(const FallPruning *pruning, const Map *map) {
    const World *world = pruning->world;
    const Axis *across = &world->across;
    const Grid *grid = world->grid;

    for (Cell cell = {0}; cell.row < grid->height; cell.row++) {
        if (!(terrain_row(pruning->terrain, cell.row)->doubts & ~DOUBT_GOAL)) continue;
        const double lowest = terrain_row(pruning->terrain, cell.row + 1)->overlap.high;

        for (cell.column = 0; cell.column < grid->width; cell.column++)
            if (grid_doubts_at(grid, cell) & ~DOUBT_GOAL)
                mark(world, map, axis_overlap_span(across, cell.column, cell.column), cell.row - 1,
                     lowest);
    }
}

// The whole rim counts. Where an edge is a wall, it is struck out again as solid.
static void mark_deaths(const FallPruning *pruning, const Map *map) {
    const Grid *grid = pruning->world->grid;
    for (int32_t at = -1; at <= grid->height; at++) {
        const TerrainRow *row = terrain_row(pruning->terrain, at);
        FOR_EACH (const Span, hazard, &row->hazard)
            mark(pruning->world, map, *hazard, at, row->overlap.high);
        *need_at(grid, map, -1, at) = *need_at(grid, map, grid->width, at) = 0;
    }
    memset(need_at(grid, map, 0, grid->height), 0, (size_t)grid->width * sizeof *map->need);
}

// Each row fallen earns `credit`. `below` is the next row of the grid, with its rim.
static void spread_upward(int16_t *need, const Tiles *below, int32_t width, int32_t credit,
                          Tiles floors) {
    for (int32_t at = 0; at < width; at++) {
        const int32_t under = need[at + width];
        if (under < NO_WAY && !(below[at] & floors))
            need[at] = (int16_t)min_int(need[at], max_int(under - credit, 0));
    }
}

// What it costs to cross a column. To weave between two takes only the hitbox's width, but each
// turn is made beside a wall, where the rows that are fallen along it give nothing.
static int32_t column_cost(const World *world) {
    const double weave = PARTS * world->across.size / world->across.tile;
    const double along_wall = parts_per_row(world) * (1 + world->down.size / world->down.tile);
    return (int32_t)min_real(weave + along_wall, PARTS);
}

// Each column costs `cost`. `heading` is 1 or -1.
static void spread_sideways(int16_t *need, const Tiles *tiles, int32_t width, int32_t heading,
                            int32_t cost) {
    int32_t carried = NO_WAY;
    for (int32_t at = heading > 0 ? 0 : width - 1; at >= 0 && at < width; at += heading) {
        // A way that is merely very long must not be taken for none.
        if (carried < NO_WAY) carried = min_int(carried + cost, NO_WAY - 1);
        carried = tiles[at] & TILE_SOLID ? NO_WAY : min_int(carried, need[at]);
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

static void spread(const World *world, const Map *map) {
    const Grid *grid = world->grid;
    const int32_t width = grid->width + 2;
    const int32_t credit = (int32_t)min_real(ceil(parts_per_row(world)), NO_WAY);
    const int32_t cost = column_cost(world);
    const Tiles floors = world->physics.drop_through ? TILE_SOLID : TILE_FLOOR;
    Arena scratch = {0};
    Tiles *two_rows = NEW_ARRAY(&scratch, Tiles, 2 * width);

    for (int32_t row = grid->height; row >= -1; row--) {
        Tiles *tiles = two_rows + (row & 1) * width;
        const Tiles *below = two_rows + (~row & 1) * width;
        read_row_with_rim(world, row, tiles);

        int16_t *need = need_at(grid, map, -1, row);
        if (row < grid->height) spread_upward(need, below, width, credit, floors);
        spread_sideways(need, tiles, width, 1, cost);
        spread_sideways(need, tiles, width, -1, cost);
    }
    arena_free(&scratch);
}

static void draw(FallPruning *pruning, Map *map, int32_t sp, Pace pace, int64_t ticks) {
    const Grid *grid = pruning->world->grid;
    const int32_t area = (grid->width + 2) * (grid->height + 2);
    if (!map->need) map->need = NEW_ARRAY(pruning->arena, int16_t, area);
    for (int32_t at = 0; at < area; at++)
        map->need[at] = NO_WAY;

    mark_places(pruning, map, sp, pace);
    mark_fittings(pruning, map);
    mark_finish(pruning, map);
    mark_doubts(pruning, map);
    if (pruning->minds_death) mark_deaths(pruning, map);
    spread(pruning->world, map);

    pruning->work += area / CELLS_PER_TICK;
    map->changes = pruning->reached->changes;
    map->ticks = ticks + area / CELLS_PER_TICK;
}

// A map is drawn once the bound has spent a few times what that costs. NULL until then.
static const Map *map_for(FallPruning *pruning, int32_t sp, Keys keys, Pace pace, int64_t ticks) {
    const World *world = pruning->world;
    const int32_t pool = world->physics.dash.pool;
    const bool whole_pool =
        controller_refills_at(world, TILE_EMPTY) || sp >= min_int(pool, MAPS - 1);
    Map *map = &pruning->maps[pace][whole_pool ? MAPS - 1 : sp];

    const bool holds = map->need && keys_within(keys, map->keys);
    if (map->changes == pruning->reached->changes && keys == map->keys) return holds ? map : NULL;

    const int64_t area = (int64_t)world->grid->width * world->grid->height;
    const int64_t wait = 200 + area * (map->need ? 4 : 1) / CELLS_PER_TICK;
    if (ticks - map->ticks <= wait) return holds ? map : NULL;

    map->keys = keys;
    draw(pruning, map, whole_pool ? pool : sp, pace, ticks);
    return map;
}

// PACE_COUNT if it is faster than any. A dash ends at running speed, unless a jump ends it.
static Pace pace_of(const World *world, const Motion *motion) {
    if (controller_is_dashing(motion) || motion->vx <= pace_speed(world, PACE_RUN)) return PACE_RUN;
    return motion->vx <= pace_speed(world, PACE_BRISK) ? PACE_BRISK : PACE_COUNT;
}

// How far a player gets before the rise ends, at the most. To let go, bump or dash only ends it
// sooner.
typedef struct {
    double up, aside;
} Rise;

static Rise rise_left(const FallPruning *pruning, const Motion *motion, Pace pace) {
    const World *world = pruning->world;
    const Physics *physics = &world->physics;
    const double speed = -motion->vy;
    const double steady = motion->hold_left + (motion->taking_off && !physics->takeoff_gravity);
    const double slowing = speed / world->per_tick.gravity;

    // Gravity comes before the move, so the ticks add up to less than the parabola.
    const double running =
        (steady + slowing + 1) * controller_top_speed(world) / physics->tick_rate;
    return (Rise){.up =
                      speed * (steady + slowing / 2) / physics->tick_rate + world->down.tile / 1024,
                  .aside = running + pruning->allowance.kept[pace]};
}

static bool is_within_reach(const Grid *grid, const Map *map, int32_t column, Box box,
                            int32_t most) {
    for (int32_t row = box.top; row <= box.bottom; row++)
        if (*need_at(grid, map, column, row) <= most) return true;
    return false;
}

bool fall_pruning_trim(FallPruning *pruning, Flight *flight, int64_t ticks) {
    const World *world = pruning->world;
    const Grid *grid = world->grid;
    const Motion *motion = &flight->motion;
    assert(flight->phase <= PHASE_ACCELERATE);

    // A rise is looked at once, as it begins or is cut. A step up would add to it.
    const bool rising = motion->vy < 0;
    if (rising && (flight->phase == PHASE_CHOOSE || world->physics.step_up > 0)) return true;
    const Pace pace = pace_of(world, motion);
    if (pace == PACE_COUNT || controller_can_jump(motion) || motion->in_portal) return true;
    if (pruning->allowance.kept[pace] == INFINITY) return true;

    // A dash that meets a floor is matched by one begun there, which takes the SP that it cost.
    const Map *map =
        map_for(pruning, motion->sp + controller_is_dashing(motion), motion->keys, pace, ticks);
    if (!map) return true;

    // The maps do not show a top edge that kills.
    const Rise rise = rising ? rise_left(pruning, motion, pace) : (Rise){0};
    const Box box = {.left = column_of(world, flight->x.low - rise.aside),
                     .right = column_of(world, flight->x.high + rise.aside),
                     .top = axis_last(&world->down, flight->y.low - rise.up),
                     .bottom = axis_last(&world->down, flight->y.high)};
    if (box.top < (rising && pruning->minds_death ? 0 : -1) || box.bottom > grid->height)
        return true;

    // Find the outermost columns from which something can still be got to.
    const int32_t most = allowance_for(pruning, motion, pace);
    int32_t left = box.left, right = box.right;
    while (left <= right && !is_within_reach(grid, map, left, box, most))
        left++;
    if (left > right) return false;
    while (!is_within_reach(grid, map, right, box, most))
        right--;

    const double tile = world->across.tile, margin = rise.aside + tile / 1024;
    if (left > box.left) flight->x.low = max_real(flight->x.low, left * tile - margin);
    if (right < box.right) flight->x.high = min_real(flight->x.high, (right + 1) * tile + margin);
    return true;
}

int64_t fall_pruning_work(const FallPruning *pruning) {
    return pruning->work;
}
