#include "bound/loose_cells.h"

// Feet that come into a floor's row may stand anywhere in it. From its top they are in the row
// above, and so a slope is walked up.
static void perch(Stepper *stepper, const Flight *flight, Span path) {
    const World *world = stepper->world;
    const double step_up = world->physics.step_up;
    const int32_t first = max_int(axis_last(&world->down, path.low - step_up) - 1, 0);
    const int32_t last = min_int(axis_last(&world->down, path.high) + 1, world->grid->height - 1);

    for (int32_t at = first; at <= last; at++) {
        const TerrainRow *row = terrain_row(stepper->terrain, at);
        const Span top = row->rest, bottom = terrain_row(stepper->terrain, at + 1)->rest;
        if (!spans_meet(&row->loose_floor, flight->x) ||
            !span_meets(path, (Span){top.low, bottom.high + step_up}))
            continue;

        const Span heights[] = {top, {next_up(top.high), next_down(bottom.low)}, bottom};
        for (int32_t i = 0; i < COUNT_OF(heights); i++) {
            Flight part = stepper_stopped_at(flight, heights[i]);
            part.perched = true;
            stepper_fork_within(stepper, &part, &row->loose_floor);
        }
    }
}

static void bump(Stepper *stepper, const Flight *flight, Span path) {
    const World *world = stepper->world;
    const int32_t first = max_int(axis_first(&world->down, path.low) - 1, 0);
    const int32_t last = min_int(axis_first(&world->down, path.high), world->grid->height - 1);

    for (int32_t at = first; at <= last; at++) {
        const Spans *solids = &terrain_row(stepper->terrain, at)->loose_solid;
        if (!spans_meet(solids, flight->x)) continue;

        const double highest = next_up(terrain_row(stepper->terrain, at - 1)->overlap.high);
        const Span y = span_common(path, (Span){highest, axis_stop_after(&world->down, at)});
        if (y.low > y.high) continue;

        Flight part = stepper_stopped_at(flight, y);
        part.bumped = true;
        stepper_fork_within(stepper, &part, solids);

        // Heights a whole cell apart may stand on two rows, and only the upper one is looked for.
        const int32_t lower = axis_last(&world->down, y.low) + 2;
        if (lower > world->grid->height) continue;
        part.y = part.swept = span_common(y, terrain_row(stepper->terrain, lower)->rest);
        if (part.y.low <= part.y.high) stepper_fork_within(stepper, &part, solids);
    }
}

void loose_cells_meet(Stepper *stepper, const Flight *flight, Span next) {
    const Span path = {min_real(flight->y.low, next.low), max_real(flight->y.high, next.high)};
    perch(stepper, flight, path);
    if (flight->motion.vy < 0) bump(stepper, flight, path);
}

void loose_cells_graze(Stepper *stepper, const Flight *flight) {
    const int32_t below = axis_last(&stepper->world->down, flight->y.low) + 1;
    if (flight->motion.vy <= 0 || below < 0 || below >= stepper->world->grid->height) return;

    const TerrainRow *row = terrain_row(stepper->terrain, below);
    if (flight->y.high >= row->rest.low)
        stepper_graze(stepper, flight, row->rest, &row->loose_floor);
}
