// One tick of the looser player, step for step with engine/step.c and in the same arithmetic.
// Rounding is monotonic, so the ends of a span bound everything between them.
//
// A flight stands for a range of heights. To stay sound, whatever stops or kills applies only if
// it does so at every height, and whatever helps applies if it does so at any. Where part of a
// flight meets something, that part is split off. The pieces redo the phase they were split in.
#include "bound/abstract_step.h"

#include <math.h>

#include "base/number.h"

enum { UNMODELLED_REACH = 2, TILES_BETWEEN_FALL_ORIGINS = 5 };

typedef struct {
    int32_t top, bottom;
} Rows;

// The rows that the hitbox overlaps from a head at `head` to feet at `feet`, within the terrain.
static Rows rows_between(const Bound *bound, double head, double feet) {
    const Axis *down = &bound->world.down;
    return (Rows){max_int(axis_first(down, head), -TERRAIN_MARGIN),
                  min_int(axis_last(down, feet), bound->world.grid->height)};
}

static Rows rows_throughout(const Bound *bound, Span y) {
    return rows_between(bound, y.high, y.low);
}

static void fork_flight(Bound *bound, const Flight *flight) {
    PUSH(bound->arena, &bound->flights, *flight);
}

// Narrows the flight to `part`, which it must meet, and forks what lies to either side.
static void isolate(Bound *bound, Flight *flight, Span part) {
    if (flight->x.high > part.high) {
        fork_flight(bound, flight);
        LAST(&bound->flights).x.low = next_up(part.high);
        flight->x.high = part.high;
    }
    if (flight->x.low < part.low) {
        fork_flight(bound, flight);
        LAST(&bound->flights).x.high = next_down(part.low);
        flight->x.low = part.low;
    }
}

// Steps 2 and 3, and the release of step 4: each is a choice, so each forks.
static void choose(Bound *bound, const Flight *flight) {
    const Physics *physics = &bound->world.physics;
    if (flight->sp > 0 && flight->dash_left == 0 && flight->cooldown == 0) {
        Flight dash = *flight;
        dash.sp--;
        dash.dash_left = (int16_t)physics->dash.ticks;
        dash.limit = physics->dash.speed;
        dash.vy = 0;
        if (prospect_trim(bound, &dash)) bound_offer(bound, ORIGIN_DASH, &dash);
    }
    if (flight->coyote > 0 || flight->air_jumps > 0) {
        Flight jump = *flight;
        if (jump.coyote == 0) jump.air_jumps--;
        if (jump.dash_left > 0) jump.cooldown = (int16_t)physics->dash.cooldown_ticks;
        jump.coyote = jump.dash_left = 0;
        bound_offer(bound, ORIGIN_JUMP, &jump);
    }
    if (flight->can_cut && physics->jump_cut < 1) {
        Flight cut = *flight;
        cut.vy *= physics->jump_cut;
        cut.can_cut = false;
        cut.phase = PHASE_ACROSS;
        fork_flight(bound, &cut);
    }
}

// Step 4.
static void accelerate(const World *world, Flight *flight) {
    const double fade =
        flight->grounded ? world->ground_change : min_real(world->air_change, world->drag_change);
    flight->limit = max_real(flight->limit - fade, world->physics.run_speed);
    if (!flight->taking_off || world->physics.takeoff_gravity)
        flight->vy = world_fall(world, flight->vy);
    if (flight->vy >= 0) flight->can_cut = false;
    flight->taking_off = false;
}

// Cuts `wide` back to the nearest obstacles on either side of `x`.
static void stop_at(const Spans *obstacles, Span x, Span *wide) {
    const int32_t next = spans_seek(obstacles, x.low);
    if (next > 0 && obstacles->items[next - 1].high >= wide->low)
        wide->low = next_up(obstacles->items[next - 1].high);
    if (next < obstacles->count && obstacles->items[next].low <= wide->high &&
        obstacles->items[next].low > x.high)
        wide->high = next_down(obstacles->items[next].low);
}

static bool within(Span inner, Span outer) {
    return outer.low <= inner.low && inner.high <= outer.high;
}

static void note_danger(Bound *bound, Span x, Span y) {
    const Rows rows = rows_between(bound, y.low, y.high);
    for (int32_t at = rows.top; at <= rows.bottom; at++) {
        const TerrainRow *row = terrain_row(bound->terrain, at);
        if (y.low <= row->harm.high && y.high >= row->harm.low && spans_meet(&row->hazard, x))
            bound->found |= MAY_DIE;
    }
}

// Step 5.
static void move_across(Bound *bound, Flight *flight) {
    const Terrain *terrain = bound->terrain;
    const double distance = flight->limit / bound->world.physics.tick_rate,
                 tile = bound->world.across.tile;
    const Span x = flight->x;
    const Rows rows = rows_throughout(bound, flight->y);
    Span wide = {max_real(x.low - distance, terrain->x.low),
                 min_real(x.high + distance, terrain->x.high)};
    for (int32_t row = rows.top; row <= rows.bottom; row++)
        stop_at(&terrain_row(terrain, row)->solid, x, &wide);
    if (distance > tile) {
        // Only a move of at most a tile can pass into a hazard and live.
        note_danger(bound, wide, flight->y);
        Span unharmed = wide;
        for (int32_t at = rows.top; at <= rows.bottom; at++)
            if (within(flight->y, terrain_row(terrain, at)->harm))
                stop_at(&terrain_row(terrain, at)->hazard, x, &unharmed);
        wide = (Span){max_real(wide.low, min_real(unharmed.low, x.low - tile)),
                      min_real(wide.high, max_real(unharmed.high, x.high + tile))};
    }
    flight->x = wide;
}

static void fork_to_settle(Bound *bound, Flight flight, Span y, bool long_move) {
    flight.swept = long_move ? flight.y : y;
    flight.y = y;
    flight.phase = PHASE_SETTLE;
    fork_flight(bound, &flight);
}

// Step 7, falling to `next`. False if the flight met a floor and has been replaced by its pieces.
static bool fall(Bound *bound, Flight *flight, Span next, bool long_move) {
    const Axis *down = &bound->world.down;
    const int32_t last = min_int(axis_last(down, next.high), bound->world.grid->height);
    for (int32_t at = max_int(axis_last(down, flight->y.low) + 1, 0); at <= last; at++) {
        const TerrainRow *row = terrain_row(bound->terrain, at);
        const Span *floor = spans_meet(&row->floor, flight->x);
        if (!floor) continue;
        isolate(bound, flight, *floor);
        if (flight->y.high > row->rest.high) { // some are below its top already
            const Span *solid = spans_meet(&row->solid, flight->x);
            if (!solid || !within(flight->x, *solid)) {
                fork_flight(bound, flight);
                LAST(&bound->flights).y.low = row->overlap.low;
            }
            flight->y.high = row->rest.high;
        }
        if (next.low <= row->rest.high)
            fork_to_settle(bound, *flight, (Span){next.low, row->rest.high}, long_move);
        flight->vy = 0;
        fork_to_settle(bound, *flight, row->rest, long_move);
        return false;
    }
    return true;
}

// Step 7, rising to `next`. False as for fall().
static bool rise(Bound *bound, Flight *flight, Span next, bool long_move) {
    const Axis *down = &bound->world.down;
    const int32_t last = max_int(axis_first(down, next.low), -TERRAIN_MARGIN);
    for (int32_t at = min_int(axis_first(down, flight->y.high) - 1, bound->world.grid->height);
         at >= last; at--) {
        const TerrainRow *row = terrain_row(bound->terrain, at);
        const Span *ceiling = spans_meet(&row->solid, flight->x);
        if (!ceiling) continue;
        isolate(bound, flight, *ceiling);
        if (next.high > row->overlap.high)
            fork_to_settle(bound, *flight, (Span){next_up(row->overlap.high), next.high},
                           long_move);
        const Span underside = {next_up(row->overlap.high), axis_stop_after(down, at)};
        flight->vy = 0;
        flight->can_cut = false;
        flight->bumped = true;
        fork_to_settle(bound, *flight, underside, long_move);
        return false;
    }
    return true;
}

// Steps 6 and 7.
static bool move_down(Bound *bound, Flight *flight) {
    const double distance = flight->vy / bound->world.physics.tick_rate;
    const bool long_move = fabs(distance) > bound->world.down.tile;
    const Span next = {flight->y.low + distance, flight->y.high + distance};
    if (distance > 0 && !fall(bound, flight, next, long_move)) return false;
    if (distance < 0 && !rise(bound, flight, next, long_move)) return false;
    flight->swept = long_move ? flight->y : next;
    flight->y = next;
    if (flight->vy == bound->world.physics.max_fall) flight->fallen += distance;
    return true;
}

static bool survives_edges(Bound *bound, Flight *flight) {
    const Terrain *terrain = bound->terrain;
    const Edge *edges = bound->world.physics.edges;
    const Span alive = {
        edges[SIDE_TOP] == EDGE_KILL ? terrain_row(terrain, 0)->overlap.low : -INFINITY,
        edges[SIDE_BOTTOM] == EDGE_KILL
            ? terrain_row(terrain, bound->world.grid->height - 1)->overlap.high
            : INFINITY,
    };
    if (within(flight->x, terrain->x_alive) && within(flight->y, alive)) return true;
    bound->found |= MAY_DIE;
    flight->x = (Span){max_real(flight->x.low, terrain->x_alive.low),
                       min_real(flight->x.high, terrain->x_alive.high)};
    return flight->x.low <= flight->x.high && flight->y.low <= alive.high &&
           flight->y.high >= alive.low;
}

// Step 10. Also drops positions inside solids, which only a widened range can hold.
static bool survives(Bound *bound, Flight *flight) {
    if (!survives_edges(bound, flight)) return false;
    const Span y = flight->y, swept = flight->swept;
    if (bound->options.minds_death && !(bound->found & MAY_DIE))
        note_danger(bound, flight->x,
                    (Span){min_real(y.low, swept.low), max_real(y.high, swept.high)});
    const double head = min_real(y.high, swept.high), feet = max_real(y.low, swept.low);
    const Rows rows = rows_between(bound, head, feet);
    for (int32_t at = rows.top; at <= rows.bottom; at++) {
        const TerrainRow *row = terrain_row(bound->terrain, at);
        const Span *hit = within(y, row->overlap) ? spans_meet(&row->solid, flight->x) : NULL;
        if (!hit && head <= row->harm.high && feet >= row->harm.low)
            hit = spans_meet(&row->hazard, flight->x);
        if (hit) {
            isolate(bound, flight, *hit);
            return false;
        }
    }
    return true;
}

// The cells that the flight may overlap, within the grid and `margin` cells around.
static Box cells_near(const Bound *bound, const Flight *flight, int32_t margin) {
    const World *world = &bound->world;
    return (Box){
        max_int(axis_first(&world->across, flight->x.low) - margin, 0),
        min_int(axis_last(&world->across, flight->x.high) + margin, world->grid->width - 1),
        max_int(axis_first(&world->down, flight->y.low) - margin, 0),
        min_int(axis_last(&world->down, flight->y.high) + margin, world->grid->height - 1),
    };
}

static void note_unmodelled(Bound *bound, const Flight *flight) {
    const Grid *grid = bound->world.grid;
    const Box box = cells_near(bound, flight, UNMODELLED_REACH);
    for (int32_t row = box.top; row <= box.bottom; row++) {
        if (terrain_row(bound->terrain, row)->unmodelled.count == 0) continue;
        const int32_t end = row * grid->width + box.right + 1;
        const int32_t at = grid_next(grid, row * grid->width + box.left, end, TILE_UNMODELLED);
        if (at >= end) continue;
        bound->found |= MAY_LEAVE_MODEL;
        bound->unmodelled = grid_cell(grid, at);
        return;
    }
}

// Step 12. Returns the kinds of marker touched.
static Tiles touch_markers(Bound *bound, const Flight *flight) {
    const Terrain *terrain = bound->terrain;
    const Rows rows = rows_between(bound, flight->y.low, flight->y.high);
    Tiles touched = TILE_EMPTY;
    for (int32_t row = rows.top; row <= rows.bottom; row++) {
        if (!spans_meet(&terrain_row(terrain, row)->marker, flight->x)) continue;
        const Box box = cells_near(bound, flight, 0);
        bound->ticks += (box.right - box.left) / 8;
        for (int32_t column = box.left; column <= box.right; column++) {
            const int32_t marker = terrain_marker_at(terrain, (Cell){column, row});
            if (marker == NONE) continue;
            bound_note_place(bound, marker);
            touched |= terrain_place(terrain, marker)->kind;
        }
    }
    if (touched & terrain_prize(terrain)) bound->found |= MAY_WIN;
    if (terrain->has_unmodelled && !(bound->found & MAY_LEAVE_MODEL))
        note_unmodelled(bound, flight);
    return touched;
}

// Step 8: narrows the flight to what stands on a floor, if that is all of its heights.
static bool find_ground(Bound *bound, Flight *flight) {
    if (flight->vy < 0) return false;
    const int32_t below = axis_last(&bound->world.down, flight->y.low) + 1;
    if (below < 0 || below > bound->world.grid->height) return false;
    const TerrainRow *row = terrain_row(bound->terrain, below);
    const Span *floor = flight->y.high >= row->rest.low ? spans_meet(&row->floor, flight->x) : NULL;
    if (!floor) return false;
    if (!within(flight->y, row->rest)) {
        fork_to_settle(bound, *flight, row->rest, false);
        return false;
    }
    isolate(bound, flight, *floor);
    return true;
}

// Step 9.
static void count_down(const Physics *physics, Flight *flight) {
    if (flight->dash_left == 0) {
        if (flight->cooldown > 0) flight->cooldown--;
    } else if (--flight->dash_left == 0) {
        flight->cooldown = (int16_t)physics->dash.cooldown_ticks;
        flight->limit = physics->run_speed;
    }
}

// Steps 8 to 12. False if the flight ends here, or goes on from an origin.
static bool settle(Bound *bound, Flight *flight) {
    const Physics *physics = &bound->world.physics;
    if (!survives(bound, flight)) return false;
    flight->grounded = find_ground(bound, flight);
    const Tiles touched = touch_markers(bound, flight);
    count_down(physics, flight);
    if (flight->grounded && flight->dash_left == 0 &&
        (bound->world.floors_refill || (touched & TILE_REFILL)))
        flight->sp = (int16_t)physics->dash.pool;
    if (bound->options.observe)
        bound->options.observe(bound->options.observer, flight->x, flight->y, flight->sp);
    if (flight->grounded) {
        bound_offer(bound, ORIGIN_GROUND, flight);
        return false;
    }
    if (flight->coyote > 0) flight->coyote--;
    if (!flight->bumped && flight->fallen < TILES_BETWEEN_FALL_ORIGINS * physics->tile.height)
        return true;
    bound_offer(bound, flight->bumped ? ORIGIN_BUMP : ORIGIN_FALL, flight);
    return false;
}

void flight_run(Bound *bound, Flight flight) {
    for (Phase from = flight.phase;; from = PHASE_CHOOSE) {
        bound->ticks++;
        if (from <= PHASE_CHOOSE) {
            if (!prospect_trim(bound, &flight)) return;
            choose(bound, &flight);
        }
        if (from <= PHASE_ACROSS) {
            if (flight.dash_left == 0) accelerate(&bound->world, &flight);
            move_across(bound, &flight);
        }
        flight.phase = PHASE_DOWN;
        if (from <= PHASE_DOWN && !move_down(bound, &flight)) return;
        flight.phase = PHASE_SETTLE;
        if (!settle(bound, &flight)) return;
    }
}
