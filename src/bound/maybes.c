#include "bound/maybes.h"

static void land(Stepper *stepper, const Flight *flight, Span next) {
    const World *world = stepper->world;
    const int32_t first = max_int(axis_last(&world->down, flight->y.low) + 1, 0);
    const int32_t last = min_int(axis_last(&world->down, next.high), world->grid->height - 1);

    for (int32_t at = first; at <= last; at++) {
        const View *view = stepper_view(stepper, flight, at);
        if (!view) continue;
        Flight part = stepper_stopped_at(flight, terrain_row(stepper->terrain, at)->rest);
        part.perched = true;
        stepper_fork_within(stepper, &part, &view->maybe_floor);
    }
}

static void bump(Stepper *stepper, const Flight *flight, Span next) {
    const World *world = stepper->world;
    const int32_t first = max_int(axis_first(&world->down, next.low), 0);
    const int32_t last =
        min_int(axis_first(&world->down, flight->y.high) - 1, world->grid->height - 1);

    for (int32_t at = first; at <= last; at++) {
        const View *view = stepper_view(stepper, flight, at);
        if (!view) continue;
        const double clear = next_up(terrain_row(stepper->terrain, at)->overlap.high);
        Flight part = stepper_stopped_at(flight, (Span){clear, axis_stop_after(&world->down, at)});
        part.bumped = true;
        stepper_fork_within(stepper, &part, &view->maybe_solid);
    }
}

void maybes_meet(Stepper *stepper, const Flight *flight, Span next) {
    if (flight->motion.vy > 0) land(stepper, flight, next);
    if (flight->motion.vy < 0) bump(stepper, flight, next);
}

void maybes_graze(Stepper *stepper, const Flight *flight) {
    const int32_t below = axis_last(&stepper->world->down, flight->y.low) + 1;
    if (flight->motion.vy < 0 || below < 0 || below >= stepper->world->grid->height) return;

    const Span rest = terrain_row(stepper->terrain, below)->rest;
    const View *view = flight->y.high >= rest.low ? stepper_view(stepper, flight, below) : NULL;
    if (view) stepper_graze(stepper, flight, rest, &view->maybe_floor);
}
