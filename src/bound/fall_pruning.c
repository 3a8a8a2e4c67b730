// A fall is dropped where fall_map.h shows that it would need more than its allowance. A jump that
// is under way keeps to a box until it has turned into such a fall.
//
// Places only ever lose interest, so an old map is still safe, and is redrawn only now and then.
#include "bound/fall_pruning.h"

#include <math.h>

#include "bound/coarse_limits.h"
#include "bound/fall_map.h"
#include "bound/supported_moves.h"

enum {
    CELLS_PER_TICK = 8, // what drawing costs
    MAPS = 4,           // one each for 0, 1 and 2 SP, and one for the whole pool
};

typedef struct {
    FallMap map;
    int32_t changes; // of the reached places, when it was drawn
    int64_t ticks;   // of the bound, then
    Keys keys;       // it holds for a player with these or fewer
} KeptMap;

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
    KeptMap maps[PACE_COUNT][MAPS];
    int64_t work;
};

static Allowance allowance_of(const World *world) {
    const Physics *physics = &world->physics;
    const double steady = coarse_limits_steady_fall(physics);
    const double parts = FALL_PARTS / physics->tick_rate / physics->tile.width;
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
        .fixed = physics->dash.free
                     ? FALL_NO_WAY
                     : run_tick + FALL_PARTS + rows * fall_map_parts_per_row(world) + 1,
        .per_square_speed = gathering,
        .per_dash_tick = dash_tick,
        .per_sp = gathering * steady * steady + dash_tick * physics->dash.ticks};
}

static int32_t allowance_for(const FallPruning *pruning, const Motion *motion, Pace pace) {
    const Allowance *allowance = &pruning->allowance;
    const double for_speed =
        FALL_PARTS * axis_tiles(&pruning->world->across, allowance->kept[pace]);
    const double short_by = max_real(allowance->steady_speed - max_real(motion->vy, 0), 0);
    const double for_gathering = short_by * short_by * allowance->per_square_speed;
    const double for_this_dash = motion->dash_left * allowance->per_dash_tick;
    const double for_more_dashes = motion->sp * allowance->per_sp;
    return (int32_t)min_real(allowance->fixed + for_speed + for_gathering + for_this_dash +
                                 for_more_dashes,
                             FALL_NO_WAY - 1);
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

static void draw(FallPruning *pruning, KeptMap *kept, const FallInterest *interest, int64_t ticks) {
    const int32_t cost = fall_map_area(pruning->world->grid) / CELLS_PER_TICK;
    fall_map_draw(pruning->arena, &kept->map, interest);

    pruning->work += cost;
    kept->keys = interest->keys;
    kept->changes = pruning->reached->changes;
    kept->ticks = ticks + cost;
}

// A map is drawn once the bound has spent a few times what that costs. NULL until then.
static const FallMap *map_for(FallPruning *pruning, int32_t sp, Keys keys, Pace pace,
                              int64_t ticks) {
    const World *world = pruning->world;
    const int32_t pool = world->physics.dash.pool;
    const bool whole_pool =
        controller_refills_at(world, TILE_EMPTY) || sp >= min_int(pool, MAPS - 1);
    KeptMap *kept = &pruning->maps[pace][whole_pool ? MAPS - 1 : sp];

    const FallMap *old = kept->map.need && keys_within(keys, kept->keys) ? &kept->map : NULL;
    if (kept->changes == pruning->reached->changes && keys == kept->keys) return old;

    const int64_t area = (int64_t)world->grid->width * world->grid->height;
    const int64_t wait = 200 + area * (kept->map.need ? 4 : 1) / CELLS_PER_TICK;
    if (ticks - kept->ticks <= wait) return old;

    const FallInterest interest = {.terrain = pruning->terrain,
                                   .world = world,
                                   .reached = pruning->reached,
                                   .sp = whole_pool ? pool : sp,
                                   .keys = keys,
                                   .pace = pace,
                                   .minds_death = pruning->minds_death};
    draw(pruning, kept, &interest, ticks);
    return &kept->map;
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

static bool is_within_reach(const Grid *grid, const FallMap *map, int32_t column, Box box,
                            int32_t most) {
    for (int32_t row = box.top; row <= box.bottom; row++)
        if (*fall_map_need_at(grid, map, column, row) <= most) return true;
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
    const FallMap *map =
        map_for(pruning, motion->sp + controller_is_dashing(motion), motion->keys, pace, ticks);
    if (!map) return true;

    // The maps do not show a top edge that kills.
    const Rise rise = rising ? rise_left(pruning, motion, pace) : (Rise){0};
    const Box box = {.left = fall_map_column_of(world, flight->x.low - rise.aside),
                     .right = fall_map_column_of(world, flight->x.high + rise.aside),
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
