// What the parts of one abstract tick share: where they put the flights that they split off.
#pragma once

#include "bound/flight.h"
#include "terrain/terrain.h"

// Part of a move to one side; see ledges.c.
typedef struct {
    Span x, y; // from where it goes on
    int32_t heading;
} Stride;

typedef VEC(Stride) Strides;

// Set the first four, and zero the rest. The caller empties the lists.
typedef struct {
    Arena *arena;
    const Terrain *terrain;
    const World *world;
    bool minds_death; // without it, `may_die` can miss a hazard

    Flights forks;         // the other choices, and the parts that were split off
    VEC(Arrival) arrivals; // flights that have come to an origin
    Indexes markers;       // that were touched
    bool may_die;
    bool may_leave_model; // it came within two tiles of `unmodelled`
    Cell unmodelled;
    int64_t extra_work; // in ticks, beyond one for each call
    Strides strides;    // room to work in
} Stepper;

typedef struct {
    int32_t top, bottom;
} Rows;

// The rows that the hitbox overlaps from a head at `head` to feet at `feet`, within the terrain.
static inline Rows stepper_rows_between(const Stepper *stepper, double head, double feet) {
    const World *world = stepper->world;
    return (Rows){.top = max_int(axis_first(&world->down, head), -TERRAIN_MARGIN),
                  .bottom = min_int(axis_last(&world->down, feet), world->grid->height)};
}

// The rows that the hitbox overlaps at every one of these heights.
static inline Rows stepper_rows_throughout(const Stepper *stepper, Span y) {
    return stepper_rows_between(stepper, y.high, y.low);
}

// Returns the copy, to be changed. It is good until the next fork.
static inline Flight *stepper_fork(Stepper *stepper, const Flight *flight) {
    PUSH(stepper->arena, &stepper->forks, *flight);
    return &LAST(&stepper->forks);
}

// The same for an arrival.
static inline Flight *stepper_arrive(Stepper *stepper, OriginKind kind, const Flight *flight) {
    PUSH(stepper->arena, &stepper->arrivals, (Arrival){.kind = kind, .flight = *flight});
    return &LAST(&stepper->arrivals).flight;
}

// Cuts `wide` back to the nearest obstacles on either side of `x`.
static inline void stepper_stop_at(const Spans *obstacles, Span x, Span *wide) {
    const int32_t next = spans_seek(obstacles, x.low);
    if (next > 0 && obstacles->items[next - 1].high >= wide->low)
        wide->low = next_up(obstacles->items[next - 1].high);
    if (next < obstacles->count && obstacles->items[next].low <= wide->high &&
        obstacles->items[next].low > x.high)
        wide->high = next_down(obstacles->items[next].low);
}

// The same for the walls that stop a hitbox at every one of these heights.
static inline Span stepper_stop_at_walls(const Stepper *stepper, Span x, Span y, Span wide) {
    const Rows rows = stepper_rows_throughout(stepper, y);
    for (int32_t row = rows.top; row <= rows.bottom; row++)
        stepper_stop_at(&terrain_row(stepper->terrain, row)->sure.solid, x, &wide);
    return wide;
}

// Sets `may_die` if a hazard may harm a hitbox somewhere in these spans.
static inline void stepper_note_danger(Stepper *stepper, Span x, Span y) {
    const Rows rows = stepper_rows_between(stepper, y.low, y.high);
    for (int32_t at = rows.top; at <= rows.bottom; at++) {
        const TerrainRow *row = terrain_row(stepper->terrain, at);
        if (span_meets(y, row->harm) && spans_meet(&row->hazard, x)) stepper->may_die = true;
    }
}
