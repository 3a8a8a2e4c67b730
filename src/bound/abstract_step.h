// What the two halves of the bound share. flight.c moves the looser player from tick to tick;
// bound.c remembers the origins that flights start from, so that nothing is flown twice.
#pragma once

#include "base/heap.h"
#include "bound/bound.h"
#include "bound/fall_pruning.h"

// Where in its tick a flight stands.
typedef enum { PHASE_CHOOSE, PHASE_ACROSS, PHASE_DOWN, PHASE_SETTLE } Phase;

typedef enum { ORIGIN_GROUND, ORIGIN_JUMP, ORIGIN_DASH, ORIGIN_BUMP, ORIGIN_FALL } OriginKind;

// Every position in a rectangle, with one vertical speed.
struct Flight {
    Span x, y;
    Span swept; // what `y` was before a move of over a tile; else the same as `y`
    double vy;
    double limit;  // on horizontal speed
    double fallen; // at top speed
    int16_t coyote, dash_left, cooldown, air_jumps, sp;
    bool grounded, can_cut, taking_off, bumped;
    Phase phase;
};

typedef struct Origin Origin;

struct Bound {
    Arena *arena;
    const Terrain *terrain;
    World world;
    BoundOptions options;
    int32_t cells; // into which the heights between two floors are cut
    int32_t speed_classes;
    VEC(Flight) flights; // under way
    VEC(Origin) origins;
    Table origin_by_key;
    Heap waiting;
    Spans scratch;
    Indexes places;
    Table place_set; // for a surface, 1 + the most SP that it is filled with; else 0
    int32_t changes; // to that table

    Prospect prospects[PROSPECTS];
    Allowance allowance;
    Possibilities found;
    Cell unmodelled;
    int64_t ticks;
};

// Flies until nothing is left of the flight. Forks are left on `bound->flights`.
void flight_run(Bound *bound, Flight flight);

// Queues whatever is new about a flight that stands at an origin.
void bound_offer(Bound *bound, OriginKind kind, const Flight *flight);
void bound_note_place(Bound *bound, int32_t place);
// The most SP with which all of a surface has been walked; negative if it has not been.
int32_t bound_filled_sp(const Bound *bound, int32_t surface);
