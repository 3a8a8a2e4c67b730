// A part that is split off here goes through all of this again, and is not changed a second time.
#include "bound/fixtures.h"

// The part of the flight that overlaps a fitting. That is the flight itself, narrowed, if it does
// so at every height. Otherwise it is a fork, which is good until the next.
static Flight *part_in(Stepper *stepper, Flight *flight, const Fitting *fitting, Span y) {
    if (span_within(flight->y, y)) {
        stepper_isolate(stepper, flight, fitting->x);
        return flight;
    }

    Flight *part = stepper_fork(stepper, flight);
    part->x = span_common(flight->x, fitting->x);
    part->y = span_common(flight->y, y);
    return part;
}

// Each of these is given a fitting that the flight may overlap, and the heights at which it does.
// False if nothing is left of the flight.
typedef bool FittingUse(Stepper *stepper, Flight *flight, const Fitting *fitting, Span y);

static bool take_key(Stepper *stepper, Flight *flight, const Fitting *key, Span y) {
    const Keys locks = key->link->locks;
    if (keys_within(locks, flight->motion.keys)) return true;

    if (!(locks & stepper->shunned)) {
        part_in(stepper, flight, key, y)->motion.keys |= locks;
        return true;
    }
    if (!span_within(flight->y, y)) return true;
    stepper_isolate(stepper, flight, key->x);
    return false;
}

static bool bounce(Stepper *stepper, Flight *flight, const Fitting *spring, Span y) {
    if (flight->motion.vy < 0) return true;
    Flight *part = part_in(stepper, flight, spring, y);
    controller_spring(stepper->world, &part->motion);
    part->sprung = true;
    PUSH(stepper->arena, &stepper->markers, spring->place);
    return true;
}

// Whether the player stands there can depend on a door, so both ways are handed in.
static void come_out(Stepper *stepper, const Motion *motion, const Fitting *portal) {
    const Keys held[] = {motion->keys, 0};
    for (int32_t i = 0; i < (motion->keys ? 2 : 1); i++) {
        const State there = step_appear_with(stepper->world, portal->link->exit, held[i]);
        if (i == 0 && there.wedged && !stepper->terrain->doubts) return;

        Flight flight = {.x = span_at(there.x), .y = span_at(there.y), .motion = there.motion};
        flight.motion.vx = controller_least_limit(stepper->world, there.motion.grounded);
        flight.motion.keys = motion->keys;
        flight.motion.sp = motion->sp;
        flight.motion.in_portal = true;
        stepper_arrive(stepper, ORIGIN_EXIT, &flight);
    }
}

// A flight that is `in_portal` stands for players who are not, too.
static bool enter(Stepper *stepper, Flight *flight, const Fitting *portal, Span y) {
    come_out(stepper, &flight->motion, portal);
    PUSH(stepper->arena, &stepper->markers, portal->place);
    PUSH(stepper->arena, &stepper->markers, terrain_place(stepper->terrain, portal->place)->exit);
    if (portal->link->press || flight->motion.in_portal || !span_within(flight->y, y)) return true;

    // Another portal may come first for some of its players.
    if (!flight->taken) stepper_isolate(stepper, flight, portal->x);
    flight->taken = true;
    return true;
}

static bool use_all(Stepper *stepper, Flight *flight, TileKind kind, FittingUse *use) {
    if (!(stepper->terrain->kinds & kind)) return true;
    const Rows rows = stepper_rows_between(stepper, flight->y.low, flight->y.high);
    for (int32_t at = rows.top; at <= rows.bottom; at++) {
        const TerrainRow *row = terrain_row(stepper->terrain, at);
        FOR_EACH_FITTING (fitting, row, flight->x)
            if (fitting->kind == kind && span_meets(fitting->x, flight->x) &&
                !use(stepper, flight, fitting, row->overlap))
                return false;
    }
    return true;
}

// Narrows a flight that is `in_portal` to what may overlap one, or else clears that.
static void leave_portals(Stepper *stepper, Flight *flight) {
    const Rows rows = stepper_rows_between(stepper, flight->y.low, flight->y.high);
    for (int32_t at = rows.top; at <= rows.bottom; at++)
        FOR_EACH_FITTING (fitting, terrain_row(stepper->terrain, at), flight->x)
            if (fitting->kind == TILE_PORTAL) {
                stepper_isolate(stepper, flight, fitting->x);
                return;
            }
    flight->motion.in_portal = false;
}

// To rest on a moving cell is enough, and so is to pass it in a long move.
static void board(Stepper *stepper, const Flight *flight) {
    const double head = min_real(flight->y.low, flight->swept.low);
    const double feet = max_real(flight->y.high, flight->swept.high);
    const Rows rows =
        stepper_rows_between(stepper, head, feet + axis_rounding(&stepper->world->down));

    for (int32_t at = rows.top; at <= rows.bottom; at++)
        FOR_EACH_FITTING (fitting, terrain_row(stepper->terrain, at), flight->x)
            if (fitting->kind == TILE_MOVING)
                PUSH(stepper->arena, &stepper->rides,
                     (Ride){.area = fitting->place,
                            .sp = flight->motion.sp,
                            .keys = flight->motion.keys});
}

bool fixtures_use(Stepper *stepper, Flight *flight) {
    if (flight->motion.in_portal) leave_portals(stepper, flight);
    if (stepper->terrain->kinds & TILE_MOVING) board(stepper, flight);

    if (!use_all(stepper, flight, TILE_KEY, take_key)) return false;
    use_all(stepper, flight, TILE_SPRING, bounce);
    use_all(stepper, flight, TILE_PORTAL, enter);
    return !flight->taken;
}

void fixtures_ride(Stepper *stepper, const Ride *ride) {
    const Terrain *terrain = stepper->terrain;
    Flight flight = {
        .motion = controller_at_rest(stepper->world), .perched = true, .phase = PHASE_SETTLE};
    flight.motion.sp = (int16_t)ride->sp;
    flight.motion.keys = ride->keys;

    FOR_EACH (const Cell, cell, &ITEM(&terrain->moving_areas, ride->area)) {
        const Span top = terrain_row(terrain, cell->row)->rest,
                   bottom = terrain_row(terrain, cell->row + 1)->rest;
        const Span heights[] = {top, {next_up(top.high), next_down(bottom.low)}, bottom};
        flight.x = span_common(
            axis_overlap_span(&stepper->world->across, cell->column, cell->column), terrain->x);

        for (int32_t i = 0; i < COUNT_OF(heights) && flight.x.low <= flight.x.high; i++) {
            flight.y = flight.swept = heights[i];
            stepper_fork(stepper, &flight);
        }
    }
}
