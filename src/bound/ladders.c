#include "bound/ladders.h"

#include <math.h>

// The part of a flight that holds one row of a ladder from the heights `y`. To save it creeping
// across in slivers, it is given the ladder's whole width at once.
static Flight holding(Stepper *stepper, const Flight *flight, const Fitting *ladder, Span y) {
    Flight part = {.x = span_common(flight->x, ladder->x),
                   .y = span_common(flight->y, y),
                   .motion = flight->motion};
    controller_hold_ladder(stepper->world, &part.motion);

    part.swept = part.y;
    part.x = stepper_stop_at_walls(stepper, &part, part.x, part.y,
                                   span_common(ladder->x, stepper->terrain->x));
    PUSH(stepper->arena, &stepper->markers, ladder->place);
    return part;
}

static bool is_at(const Flight *flight, const Fitting *fitting) {
    return fitting->kind == TILE_LADDER && span_meets(fitting->x, flight->x);
}

void ladders_grab(Stepper *stepper, const Flight *flight) {
    const Motion *motion = &flight->motion;
    if (motion->climbing || controller_is_dashing(motion)) return;

    // A player who stands takes hold of what is underfoot too.
    const Rows rows = stepper_rows_between(stepper, flight->y.low, flight->y.high);
    const int32_t last = min_int(rows.bottom + motion->grounded, stepper->world->grid->height - 1);
    for (int32_t at = rows.top; at <= last; at++) {
        const TerrainRow *row = terrain_row(stepper->terrain, at);
        FOR_EACH_FITTING (fitting, row, flight->x) {
            if (!is_at(flight, fitting)) continue;
            const Flight part =
                holding(stepper, flight, fitting, motion->grounded ? flight->y : row->overlap);
            stepper_arrive(stepper, ORIGIN_GRAB, &part);
        }
    }
}

// Falls from a ladder are many and alike, so they are merged as soon as their tick ends.
static Flight letting_go(const Flight *flight) {
    Flight part = *flight;
    part.motion.climbing = false;
    part.motion.vy = 0;
    part.phase = PHASE_SETTLE;
    part.bumped = false;
    part.fallen = INFINITY;
    return part;
}

// Whoever climbs past a ladder's top stands on it.
static void step_off_tops(Stepper *stepper, const Flight *flight) {
    const World *world = stepper->world;
    const double lowest =
        flight->y.high + world->climb_speed / world->physics.tick_rate * (1 + 1e-9);
    const int32_t last = min_int(axis_last(&world->down, lowest), world->grid->height - 1);

    for (int32_t at = max_int(axis_last(&world->down, flight->y.low) + 1, 0); at <= last; at++) {
        const TerrainRow *row = terrain_row(stepper->terrain, at);
        FOR_EACH_FITTING (fitting, row, flight->x) {
            if (!is_at(flight, fitting)) continue;
            Flight part = letting_go(flight);
            part.x = span_common(flight->x, fitting->x);
            part.y = part.swept = row->rest;
            stepper_fork(stepper, &part);
        }
    }
}

void ladders_hold_on(Stepper *stepper, const Flight *flight) {
    const Flight off = letting_go(flight);
    stepper_fork(stepper, &off);
    if (flight->motion.vy <= 0) step_off_tops(stepper, flight);

    const Rows rows = stepper_rows_between(stepper, flight->y.low, flight->y.high);
    for (int32_t at = rows.top; at <= rows.bottom; at++) {
        const TerrainRow *row = terrain_row(stepper->terrain, at);
        FOR_EACH_FITTING (fitting, row, flight->x) {
            if (!is_at(flight, fitting)) continue;
            Flight part = holding(stepper, flight, fitting, row->overlap);
            part.phase = PHASE_SETTLE;
            stepper_fork(stepper, &part);
        }
    }
}
