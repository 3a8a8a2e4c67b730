// This goes step for step with engine/step.c, through the same controller and the same arithmetic.
// Rounding is monotonic, so the ends of a span bound everything between them.
//
// A flight stands for a range of heights. To stay sound, whatever stops or kills applies only if
// it does so at every height, and whatever helps applies if it does so at any. Where part of a
// flight meets something, that part is split off.
#include "bound/abstract_step.h"

#include <math.h>

#include "bound/fixtures.h"
#include "bound/ladders.h"
#include "bound/ledges.h"
#include "bound/loose_cells.h"
#include "bound/maybes.h"
#include "bound/touches.h"
#include "bound/walls.h"

enum { TILES_BETWEEN_FALL_ORIGINS = 5 };

// Whether a row of this level may be a floor or a ceiling to only some of a flight's players.
static bool has_maybes(const Stepper *stepper) {
    return (stepper->terrain->kinds & (TILE_DOOR | TILE_LADDER)) ||
           stepper->world->physics.drop_through;
}

static void choose_climb(Stepper *stepper, const Flight *flight) {
    for (int32_t downward = -1; downward <= 1; downward += 2) {
        Flight *climb = stepper_fork(stepper, flight);
        climb->motion.vy = downward * stepper->world->climb_speed;
        climb->phase = PHASE_ACCELERATE;
    }
}

// Steps 1 to 3, and the release of step 4. The flight itself goes on with none of them.
static void choose(Stepper *stepper, const Flight *flight) {
    const World *world = stepper->world;
    if (stepper->terrain->kinds & TILE_LADDER) ladders_grab(stepper, flight);
    if (flight->motion.climbing) choose_climb(stepper, flight);
    if (world->physics.wall_jump.speed > 0) walls_jump(stepper, flight);

    if (controller_can_dash(&flight->motion)) {
        // It stays in this phase, since a jump can follow in the same tick.
        Flight *dash = stepper_arrive(stepper, ORIGIN_DASH, flight);
        controller_dash(world, &dash->motion, 1);
    }

    if (controller_can_jump(&flight->motion)) {
        Flight *jump = stepper_arrive(stepper, ORIGIN_JUMP, flight);
        controller_jump(world, &jump->motion);
        jump->phase = PHASE_ACCELERATE;
    }

    if (flight->motion.can_cut) {
        Motion cut = flight->motion;
        controller_cut_jump(world, &cut);
        if (cut.vy == flight->motion.vy && flight->motion.hold_left == 0) return;

        Flight *released = stepper_fork(stepper, flight);
        released->motion = cut;
        released->phase = PHASE_ACCELERATE;
    }
}

// Step 4.
static void accelerate(Stepper *stepper, Flight *flight) {
    const World *world = stepper->world;
    Motion *motion = &flight->motion;
    if (controller_is_dashing(motion)) return;
    if (motion->climbing) {
        motion->vx = world->climb_speed;
        return;
    }

    if (motion->lock_left > 0) {
        motion->vx = flight->least_speed = world->physics.wall_jump.push;
        flight->heading = motion->pushed;
    } else {
        motion->vx = controller_speed_limit(world, motion->vx, motion->grounded);
        if (flight->heading) walls_slow_down(world, flight);
    }
    controller_apply_gravity(world, motion);
    if (world->physics.wall_slide > 0) walls_slide(stepper, flight);
}

// A move of over a tile dies in any hazard that it passes through. The flight stands for slower
// moves too, and those of up to a tile can end on the far side of a thin hazard, alive.
static Span stop_long_move(Stepper *stepper, const Flight *flight, Span wide) {
    stepper_note_danger(stepper, wide, flight->y);

    Span unharmed = wide;
    const Rows rows = stepper_rows_throughout(stepper, flight->y);
    for (int32_t at = rows.top; at <= rows.bottom; at++) {
        const TerrainRow *row = terrain_row(stepper->terrain, at);
        if (span_within(flight->y, row->harm))
            stepper_stop_at(&row->sure.hazard, flight->x, &unharmed);
    }

    const double tile = stepper->world->across.tile;
    unharmed.low = min_real(unharmed.low, flight->x.low - tile);
    unharmed.high = max_real(unharmed.high, flight->x.high + tile);
    return span_common(wide, unharmed);
}

// Step 5.
static void move_across(Stepper *stepper, Flight *flight) {
    const Terrain *terrain = stepper->terrain;
    const double distance = flight->motion.vx / stepper->world->physics.tick_rate;
    assert(distance >= 0);
    const Span free =
        span_common((Span){flight->x.low - distance, flight->x.high + distance}, terrain->x);
    const Span carried = flight->heading ? walls_carry_away(stepper, flight, free) : free;
    if (stepper->world->physics.step_up > 0) ledges_step_up(stepper, flight, free);

    Span wide = stepper_stop_at_walls(stepper, flight, flight->x, flight->y, free);
    if (distance > stepper->world->across.tile) wide = stop_long_move(stepper, flight, wide);
    flight->x = span_meets(wide, carried) ? span_common(wide, carried) : wide;
}

// Forks the part of a flight that ends its vertical move at `y`.
static void fork_to_settle(Stepper *stepper, const Flight *flight, Span y, bool long_move) {
    Flight *part = stepper_fork(stepper, flight);
    part->swept = long_move ? flight->y : y;
    part->y = y;
    part->phase = PHASE_HOLD;
}

// A flight that is cut at the end of a floor spreads back over it, and is cut again on every tick
// until all its heights have passed, which doubles its pieces each time. So where that would take
// long, the heights that cannot yet get to `face` are forked to go on whole.
static void hold_back(Stepper *stepper, Flight *flight, double face, Span *next) {
    enum { MOST_CUTS = 2 };
    const double distance = flight->motion.vy / stepper->world->physics.tick_rate;
    const double short_of = face - distance * 1.001, last = face - distance * MOST_CUTS;
    if (!span_holds(flight->y, last) || !span_holds(flight->y, short_of) || short_of == face)
        return;

    Flight *late = stepper_fork(stepper, flight);
    if (distance > 0)
        late->y.high = flight->y.low = short_of;
    else
        late->y.low = flight->y.high = short_of;
    *next = (Span){flight->y.low + distance, flight->y.high + distance};
}

// Step 7, falling to `next`. False if the flight met a floor and has been replaced by its pieces.
static bool fall(Stepper *stepper, Flight *flight, Span next, bool long_move) {
    const World *world = stepper->world;
    const int32_t first = max_int(axis_last(&world->down, flight->y.low) + 1, 0);
    const int32_t last = min_int(axis_last(&world->down, next.high), world->grid->height);

    for (int32_t at = first; at <= last; at++) {
        const TerrainRow *row = terrain_row(stepper->terrain, at);
        const Barriers *sure = stepper_sure(stepper, flight, at);
        const Span *floor = spans_meet(&sure->floor, flight->x);
        if (!floor) continue;
        if (!span_within(flight->x, *floor)) hold_back(stepper, flight, row->rest.low, &next);
        stepper_isolate(stepper, flight, *floor);

        // Heights that are below the floor's top already fall on, unless they are inside a solid.
        if (flight->y.high > row->rest.high) {
            const Span *solid = spans_meet(&sure->solid, flight->x);
            if (!solid || !span_within(flight->x, *solid))
                stepper_fork(stepper, flight)->y.low = row->overlap.low;
            flight->y.high = row->rest.high;
        }

        // The highest may not get to the floor in this tick. The rest land.
        if (next.low <= row->rest.high)
            fork_to_settle(stepper, flight, (Span){next.low, row->rest.high}, long_move);
        controller_stop_vertically(&flight->motion);
        fork_to_settle(stepper, flight, row->rest, long_move);
        return false;
    }
    return true;
}

// Step 7, rising to `next`. False as for fall().
static bool rise(Stepper *stepper, Flight *flight, Span next, bool long_move) {
    const World *world = stepper->world;
    const int32_t first =
        min_int(axis_first(&world->down, flight->y.high) - 1, world->grid->height);
    const int32_t last = max_int(axis_first(&world->down, next.low), -TERRAIN_MARGIN);

    for (int32_t at = first; at >= last; at--) {
        const TerrainRow *row = terrain_row(stepper->terrain, at);
        const Span *ceiling = spans_meet(&stepper_sure(stepper, flight, at)->solid, flight->x);
        if (!ceiling) continue;
        const double clear = next_up(row->overlap.high);
        if (!span_within(flight->x, *ceiling)) hold_back(stepper, flight, clear, &next);
        stepper_isolate(stepper, flight, *ceiling);

        // The lowest may not get to the ceiling in this tick. The rest bump it.
        if (next.high >= clear)
            fork_to_settle(stepper, flight, (Span){clear, next.high}, long_move);
        controller_stop_vertically(&flight->motion);
        flight->bumped = true;
        fork_to_settle(stepper, flight, (Span){clear, axis_stop_after(&world->down, at)},
                       long_move);
        return false;
    }
    return true;
}

// Steps 6 and 7.
static bool move_down(Stepper *stepper, Flight *flight) {
    const World *world = stepper->world;
    const double distance = flight->motion.vy / world->physics.tick_rate;
    const bool long_move = fabs(distance) > world->down.tile;
    const Span next = {flight->y.low + distance, flight->y.high + distance};

    if (stepper->terrain->doubts) loose_cells_meet(stepper, flight, next);
    if (has_maybes(stepper)) maybes_meet(stepper, flight, next);
    if (distance > 0 && !fall(stepper, flight, next, long_move)) return false;
    if (distance < 0 && !rise(stepper, flight, next, long_move)) return false;

    flight->swept = long_move ? flight->y : next;
    flight->y = next;
    if (flight->motion.vy == world->physics.max_fall) flight->fallen += distance;
    return true;
}

static bool survives_edges(Stepper *stepper, Flight *flight) {
    const Terrain *terrain = stepper->terrain;
    const World *world = stepper->world;
    Span alive = {-INFINITY, INFINITY};
    if (world->physics.edges[SIDE_TOP] == EDGE_KILL)
        alive.low = terrain_row(terrain, 0)->overlap.low;
    if (world->physics.edges[SIDE_BOTTOM] == EDGE_KILL)
        alive.high = terrain_row(terrain, world->grid->height - 1)->overlap.high;
    if (span_within(flight->x, terrain->x_alive) && span_within(flight->y, alive)) return true;

    stepper->may_die = true;
    flight->x = span_common(flight->x, terrain->x_alive);
    return flight->x.low <= flight->x.high && flight->y.low <= alive.high &&
           flight->y.high >= alive.low;
}

// Step 10. Also drops positions inside solids, which only a widened range can hold.
static bool survives(Stepper *stepper, Flight *flight) {
    if (!survives_edges(stepper, flight)) return false;

    const Span y = flight->y, swept = flight->swept;
    if (stepper->minds_death && !stepper->may_die) {
        const Span anywhere = {min_real(y.low, swept.low), max_real(y.high, swept.high)};
        stepper_note_danger(stepper, flight->x, anywhere);
    }

    // Every height of the flight has had its head this high, and its feet this low.
    const double head = min_real(y.high, swept.high), feet = max_real(y.low, swept.low);
    const Rows rows = stepper_rows_between(stepper, head, feet);
    for (int32_t at = rows.top; at <= rows.bottom; at++) {
        const TerrainRow *row = terrain_row(stepper->terrain, at);
        const Span *hit = span_within(y, row->overlap)
                              ? spans_meet(&stepper_sure(stepper, flight, at)->solid, flight->x)
                              : NULL;
        if (!hit && head <= row->harm.high && feet >= row->harm.low)
            hit = spans_meet(&row->sure.hazard, flight->x);
        if (hit) {
            stepper_isolate(stepper, flight, *hit);
            return false;
        }
    }
    return true;
}

// The cells that the flight may overlap, within the grid and `margin` cells around.
static Box cells_near(const World *world, const Flight *flight, int32_t margin) {
    const Grid *grid = world->grid;
    return (Box){
        .left = max_int(axis_first(&world->across, flight->x.low) - margin, 0),
        .right = min_int(axis_last(&world->across, flight->x.high) + margin, grid->width - 1),
        .top = max_int(axis_first(&world->down, flight->y.low) - margin, 0),
        .bottom = min_int(axis_last(&world->down, flight->y.high) + margin, grid->height - 1),
    };
}

static void note_unmodelled(Stepper *stepper, const Flight *flight) {
    const Grid *grid = stepper->world->grid;
    const Box box = cells_near(stepper->world, flight, grid_unmodelled_reach(grid));

    for (int32_t row = box.top; row <= box.bottom; row++) {
        if (!(terrain_row(stepper->terrain, row)->kinds & TILE_UNMODELLED)) continue;
        const int32_t end = row * grid->width + box.right + 1;
        const int32_t at = grid_next(grid, row * grid->width + box.left, end, TILE_UNMODELLED);
        if (at >= end) continue;

        stepper->may_leave_model = true;
        stepper->unmodelled = grid_cell(grid, at);
        return;
    }
}

// Step 12. Returns the kinds of marker touched.
static Tiles touch_markers(Stepper *stepper, const Flight *flight) {
    const Terrain *terrain = stepper->terrain;
    const Rows rows = stepper_rows_between(stepper, flight->y.low, flight->y.high);
    Tiles touched = TILE_EMPTY;

    for (int32_t row = rows.top; row <= rows.bottom; row++) {
        if (!spans_meet(&terrain_row(terrain, row)->marker, flight->x)) continue;
        const Box box = cells_near(stepper->world, flight, 0);
        stepper->extra_work += (box.right - box.left) / 8;

        for (int32_t column = box.left; column <= box.right; column++) {
            const int32_t marker = terrain_marker_at(terrain, (Cell){column, row});
            if (marker == NONE) continue;
            if (terrain->edge_goal != NONE && terrain_place(terrain, marker)->kind == TILE_GOAL)
                continue;

            PUSH(stepper->arena, &stepper->markers, marker);
            touched |= terrain_place(terrain, marker)->kind;
        }
    }

    if ((terrain->kinds & TILE_UNMODELLED) && !stepper->may_leave_model)
        note_unmodelled(stepper, flight);
    return touched;
}

// Step 8: narrows the flight to what stands on a floor, if that is all of its heights.
static bool find_ground(Stepper *stepper, Flight *flight) {
    if (flight->motion.vy < 0) return false;
    const int32_t below = axis_last(&stepper->world->down, flight->y.low) + 1;
    if (below < 0 || below > stepper->world->grid->height) return false;

    const TerrainRow *row = terrain_row(stepper->terrain, below);
    const Span *floor = flight->y.high >= row->rest.low
                            ? spans_meet(&stepper_sure(stepper, flight, below)->floor, flight->x)
                            : NULL;
    if (!floor) return false;

    if (!span_within(flight->y, row->rest)) {
        fork_to_settle(stepper, flight, row->rest, false);
        return false;
    }
    stepper_isolate(stepper, flight, *floor);
    return true;
}

// A fall that ends exactly on a floor has met nothing, and so keeps its speed for one more tick. At
// the floor's end, the player can step off with that speed. Everywhere
// else that tick stops the fall, as if the landing had; unless the floor may give way.
static void keep_falling_at_ends(Stepper *stepper, const Flight *flight, int32_t row, Span floor) {
    const World *world = stepper->world;
    const double stride =
        2 * flight->motion.vx / world->physics.tick_rate; // with room for rounding

    const View *view = stepper_view(stepper, flight, row);
    if (view &&
        spans_meet(&view->maybe_floor, (Span){flight->x.low - stride, flight->x.high + stride})) {
        stepper_fork(stepper, flight);
        return;
    }

    if (flight->x.low - stride < floor.low)
        stepper_fork(stepper, flight)->x.high = min_real(flight->x.high, floor.low + stride);
    if (flight->x.high + stride > floor.high)
        stepper_fork(stepper, flight)->x.low = max_real(flight->x.low, floor.high - stride);
}

// Hands in the parts of a grounded flight that stand on the engine's floors.
static void land(Stepper *stepper, const Flight *flight) {
    const int32_t below = axis_last(&stepper->world->down, flight->y.low) + 1;
    const TerrainRow *row = terrain_row(stepper->terrain, below);
    if (!span_within(flight->y, row->rest)) return;

    const Spans *floors = &row->floor;
    for (int32_t at = spans_seek(floors, flight->x.low);
         at < floors->count && floors->items[at].low <= flight->x.high; at++) {
        Flight part = *flight;
        part.x = span_common(flight->x, floors->items[at]);
        part.perched = false;
        if (part.motion.vy > 0) keep_falling_at_ends(stepper, &part, below, floors->items[at]);

        controller_stop_vertically(&part.motion);
        controller_set_grounded(stepper->world, &part.motion, true);
        stepper_arrive(stepper, ORIGIN_GROUND, &part);
    }
}

// For a floor that the engine may not have. A fall that ended exactly on it has kept its speed.
static void stay_perched(Stepper *stepper, const Flight *flight) {
    if (!stepper->terrain->doubts && !(stepper->terrain->kinds & TILE_MOVING)) return;

    if (flight->motion.vy == 0)
        stepper_arrive(stepper, ORIGIN_PERCH, flight);
    else
        stepper_fork(stepper, flight)->perched = false;
}

// Step 8.
static void look_for_ground(Stepper *stepper, Flight *flight) {
    if (!flight->perched) {
        if (stepper->terrain->doubts) loose_cells_graze(stepper, flight);
        if (has_maybes(stepper)) maybes_graze(stepper, flight);
    }
    const bool grounded = flight->perched || find_ground(stepper, flight);
    controller_set_grounded(stepper->world, &flight->motion, grounded);
}

// Steps 8 to 12. False if the flight ends here.
static bool settle(Stepper *stepper, Flight *flight) {
    const World *world = stepper->world;
    Motion *motion = &flight->motion;
    if (stepper->terrain->edge_goal != NONE && world_may_finish(world, flight->x, flight->y))
        PUSH(stepper->arena, &stepper->markers, stepper->terrain->edge_goal);
    if (!survives(stepper, flight)) return false;
    if (stepper->watched) touches_note(stepper, flight, cells_near(world, flight, 0));

    if (!motion->climbing) look_for_ground(stepper, flight);
    controller_count_down(world, motion);
    controller_refill(world, motion, touch_markers(stepper, flight));
    return true;
}

// Ends the tick. False if the flight has come to an origin.
static bool fly_on(Stepper *stepper, Flight *flight) {
    const World *world = stepper->world;
    Motion *motion = &flight->motion;

    // A dash that is slower than running must not make a second kind of flight.
    if (!controller_is_dashing(motion))
        motion->vx = max_real(motion->vx, controller_least_limit(world, motion->grounded));

    if (motion->grounded) {
        if (flight->perched) stay_perched(stepper, flight);
        land(stepper, flight);
    } else if (flight->sprung || motion->climbing) {
        stepper_arrive(stepper, flight->sprung ? ORIGIN_SPRING : ORIGIN_CLIMB, flight);
    } else if (flight->bumped || flight->fallen >= TILES_BETWEEN_FALL_ORIGINS * world->down.tile) {
        stepper_arrive(stepper, flight->bumped ? ORIGIN_BUMP : ORIGIN_FALL, flight);
    } else {
        return true;
    }
    return false;
}

bool abstract_step(Stepper *stepper, Flight *flight) {
    assert(flight->x.low <= flight->x.high && flight->y.low <= flight->y.high);
    const Phase from = flight->phase;

    if (from <= PHASE_CHOOSE) choose(stepper, flight);
    if (from <= PHASE_ACCELERATE) accelerate(stepper, flight);
    if (from <= PHASE_ACROSS) move_across(stepper, flight);

    flight->phase = PHASE_DOWN;
    if (from <= PHASE_DOWN && !move_down(stepper, flight)) return false;

    if (from <= PHASE_HOLD && flight->motion.climbing) {
        ladders_hold_on(stepper, flight);
        return false;
    }

    flight->phase = PHASE_SETTLE;
    if (from <= PHASE_SETTLE && !settle(stepper, flight)) return false;

    flight->phase = PHASE_FIXTURES;
    const Tiles fixtures = TILE_KEY | TILE_SPRING | TILE_PORTAL | TILE_MOVING;
    if ((stepper->terrain->kinds & fixtures) && !fixtures_use(stepper, flight)) return false;

    flight->phase = PHASE_CHOOSE;
    return fly_on(stepper, flight);
}
