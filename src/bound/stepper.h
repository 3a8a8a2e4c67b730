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

// A row as one flight meets it, which depends on its keys and on whether it climbs.
typedef struct {
    Barriers sure;
    Spans maybe_floor, maybe_solid; // open doors, and floors that the player can choose to pass
} View;

// A flight has come to a moving area.
typedef struct {
    int32_t area, sp;
    Keys keys;
} Ride;

// Set the first six, and zero the rest. The caller empties the lists.
typedef struct {
    Arena *arena;
    const Terrain *terrain;
    const World *world;
    bool minds_death;    // without it, `may_die` can miss a hazard
    Keys shunned;        // plays that take one of these are not followed
    const bool *watched; // may be NULL; by place, the markers whose touches are kept

    Flights forks;         // the other choices, and the parts that were split off
    VEC(Arrival) arrivals; // flights that have come to an origin
    Indexes markers;       // that were touched, and the fixtures that were used
    VEC(Ride) rides;
    Touches touches; // these are never emptied
    bool may_die;
    bool may_leave_model; // it came within two tiles of `unmodelled`
    Cell unmodelled;
    int64_t extra_work; // in ticks, beyond one for each call
    Strides strides;    // room to work in
    Table latest_touch; // by its key
    VEC(const View *) views;
    Table view_by_key;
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

// NULL if the row is the same to every flight.
const View *stepper_view(Stepper *stepper, const Flight *flight, int32_t at);

// What stops every player that a flight stands for.
static inline const Barriers *stepper_sure(Stepper *stepper, const Flight *flight, int32_t at) {
    const TerrainRow *row = terrain_row(stepper->terrain, at);
    if (!(row->kinds & (TILE_DOOR | TILE_ONE_WAY | TILE_LADDER))) return &row->sure;
    const View *view = stepper_view(stepper, flight, at);
    return view ? &view->sure : &row->sure;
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

// Narrows the flight to `part`, and forks what lies to either side.
static inline void stepper_isolate(Stepper *stepper, Flight *flight, Span part) {
    assert(span_meets(part, flight->x));
    if (flight->x.high > part.high) {
        stepper_fork(stepper, flight)->x.low = next_up(part.high);
        flight->x.high = part.high;
    }
    if (flight->x.low < part.low) {
        stepper_fork(stepper, flight)->x.high = next_down(part.low);
        flight->x.low = part.low;
    }
}

// Forks a copy of `part` for each of the spans that it meets.
static inline void stepper_fork_within(Stepper *stepper, const Flight *part, const Spans *spans) {
    for (int32_t at = spans_seek(spans, part->x.low);
         at < spans->count && spans->items[at].low <= part->x.high; at++)
        stepper_fork(stepper, part)->x = span_common(part->x, spans->items[at]);
}

// A copy whose vertical move has been stopped at `y`.
static inline Flight stepper_stopped_at(const Flight *flight, Span y) {
    Flight part = *flight;
    controller_stop_vertically(&part.motion);
    part.phase = PHASE_HOLD;
    part.y = part.swept = y;
    return part;
}

// Forks the parts that stand at the heights `rest` on floors that may be there, with their speed
// kept.
static inline void stepper_graze(Stepper *stepper, const Flight *flight, Span rest,
                                 const Spans *floors) {
    Flight part = *flight;
    part.y = part.swept = rest;
    part.perched = true;
    stepper_fork_within(stepper, &part, floors);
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

// The same for the walls that stop this flight's players at every one of these heights.
static inline Span stepper_stop_at_walls(Stepper *stepper, const Flight *flight, Span x, Span y,
                                         Span wide) {
    const Rows rows = stepper_rows_throughout(stepper, y);
    for (int32_t row = rows.top; row <= rows.bottom; row++)
        stepper_stop_at(&stepper_sure(stepper, flight, row)->solid, x, &wide);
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
