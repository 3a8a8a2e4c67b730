// A ledge is the end of a row's solids. A part that is lifted onto one goes on at its new height,
// and may be lifted again in the same move.
#include "bound/ledges.h"

static bool is_inside_a_wall(Stepper *stepper, const Flight *flight, Span x, Span y) {
    const Rows rows = stepper_rows_throughout(stepper, y);
    for (int32_t row = rows.top; row <= rows.bottom; row++) {
        const Span *wall = spans_meet(&stepper_sure(stepper, flight, row)->solid, x);
        if (wall && span_within(x, *wall)) return true;
    }
    return false;
}

// `lifted` has the positions at which the hitbox may first overlap the ledge.
static void lift(Stepper *stepper, const Flight *flight, Span free, const Stride *lifted) {
    if (is_inside_a_wall(stepper, flight, lifted->x, lifted->y)) return;
    PUSH(stepper->arena, &stepper->strides, *lifted);

    Flight part = *flight;
    part.phase = PHASE_DOWN;
    part.y = lifted->y;
    part.x =
        lifted->heading > 0 ? (Span){lifted->x.low, free.high} : (Span){free.low, lifted->x.high};
    part.x = stepper_stop_at_walls(stepper, flight, lifted->x, part.y, part.x);

    // A long move is tested against hazards at the height where it ends.
    if (flight->motion.vx / stepper->world->physics.tick_rate > stepper->world->across.tile)
        stepper_note_danger(stepper, free, part.y);

    // Any other part lands at once. One that rises, or falls on through a doubtful ledge, meets the
    // next step, and must be merged.
    if (part.motion.vy < 0 || part.motion.climbing || (stepper->terrain->doubts & DOUBT_SOLID))
        stepper_arrive(stepper, ORIGIN_STEP, &part);
    else
        stepper_fork(stepper, &part);
}

// Onto the near end of a ledge, which the hitbox overlaps at `ledge`.
static void lift_onto_end(Stepper *stepper, const Flight *flight, Span free, Stride ahead,
                          Span ledge) {
    const double edge = ahead.heading > 0 ? ledge.low : ledge.high;
    const Stride lifted = {.x = span_at(edge), .y = ahead.y, .heading = ahead.heading};
    if (span_holds(ahead.x, edge)) lift(stepper, flight, free, &lifted);
}

static void lift_onto_row(Stepper *stepper, const Flight *flight, Span free, const Stride *stride,
                          const TerrainRow *row) {
    // A ledge begins just past the last position that walls leave.
    const Span open = stepper_stop_at_walls(stepper, flight, stride->x, stride->y, free);
    Span ahead = {next_up(stride->x.low), next_up(open.high)};
    if (stride->heading < 0) ahead = (Span){next_down(open.low), next_down(stride->x.high)};
    ahead = span_common(ahead, free);

    const Stride onto = {.x = ahead, .y = row->rest, .heading = stride->heading};
    const Spans *solids = &row->solid;
    for (int32_t at = spans_seek(solids, ahead.low);
         at < solids->count && solids->items[at].low <= ahead.high; at++)
        lift_onto_end(stepper, flight, free, onto, solids->items[at]);
    FOR_EACH_FITTING (fitting, row, ahead)
        if (fitting->kind == TILE_DOOR) lift_onto_end(stepper, flight, free, onto, fitting->x);

    // A ledge may begin anywhere in a doubtful cell, or just behind it.
    const double cell = stepper->world->across.tile;
    const Spans *loose = &row->loose_solid;
    for (int32_t at = spans_seek(loose, ahead.low - cell);
         at < loose->count && loose->items[at].low - cell <= ahead.high; at++) {
        const Span around = {loose->items[at].low - cell, loose->items[at].high + cell};
        const Stride lifted = {
            .x = span_common(around, ahead), .y = row->rest, .heading = stride->heading};
        if (lifted.x.low <= lifted.x.high) lift(stepper, flight, free, &lifted);
    }
}

static bool is_among(const Strides *strides, int32_t count, const Stride *stride) {
    for (int32_t i = 0; i < count; i++) {
        const Stride *other = &strides->items[i];
        if (other->heading == stride->heading && span_within(stride->x, other->x) &&
            span_within(stride->y, other->y))
            return true;
    }
    return false;
}

void ledges_step_up(Stepper *stepper, const Flight *flight, Span free) {
    const World *world = stepper->world;
    Strides *strides = &stepper->strides;
    strides->count = 0;
    PUSH(stepper->arena, strides, (Stride){.x = flight->x, .y = flight->y, .heading = -1});
    PUSH(stepper->arena, strides, (Stride){.x = flight->x, .y = flight->y, .heading = 1});

    for (int32_t i = 0; i < strides->count; i++) {
        const Stride stride = strides->items[i];
        if (is_among(strides, i, &stride)) continue;

        const int32_t lowest =
            min_int(axis_last(&world->down, stride.y.high), world->grid->height - 1);
        for (int32_t at = lowest; at >= 0; at--) {
            const TerrainRow *row = terrain_row(stepper->terrain, at);
            if (stride.y.low - row->rest.high > world->physics.step_up) break;
            if (spans_meet(&row->solid, free) || spans_meet(&row->loose_solid, free) ||
                spans_meet(&row->door, free))
                lift_onto_row(stepper, flight, free, &stride, row);
        }
    }
}
