// The bound: everywhere that a looser player can get to. That player can do all that the real one
// can, with exact vertical motion, a speed limit and no inertia. So what the bound does not reach,
// no play reaches; what it does reach is only possible. docs/method.md has the method.
#pragma once

#include "bound/origins.h"

typedef enum {
    MAY_WIN = 1,         // touches a goal, or a pickup where those are the goal
    MAY_DIE = 2,         // found for sure only with `minds_death`
    MAY_LEAVE_MODEL = 4, // comes within two tiles of an unmodelled tile
    MAY_BE_SAFE = 8,     // lands where `safe_sp` allows
    GAVE_UP = 16,  // at one of its limits, or at a move it does not support: nothing is ruled out
    MAY_RIDE = 32, // comes to a moving area; found only once all else has been, and before any ride
    MAY_OUTRUN_FLOOD = 64, // of the coarse flood alone: comes to a tile that it does not follow
} Possibility;

// A set of Possibility.
typedef uint8_t Possibilities;

typedef struct {
    int32_t precision; // below ORIGIN_PRECISIONS
    int64_t max_ticks;
    int32_t max_places;     // if not 0, it gives up once it has reached more
    int64_t *meter;         // may be NULL; the ticks spent are added to it
    const int16_t *safe_sp; // may be NULL; by surface, the SP from which it counts as safe
    const bool *sinks;      // may be NULL; by surface, whether play is not followed on from it
    bool minds_death;
    Keys shunned; // plays that take one of these keys are not followed, though the key is reached
    // May be NULL. By place: pickups that never count as reached, so that no way to them is
    // dropped. See bound_touches().
    const bool *watched;
    // May be NULL. Is shown every flight at the end of every tick, and turns pruning off.
    void (*observe)(void *observer, const Flight *flight);
    void *observer;
} BoundOptions;

typedef struct Bound Bound;

// `world` may differ from the terrain's in anything but its grid, sizes and edges.
Bound *bound_new(Arena *arena, const Terrain *terrain, const World *world, BoundOptions options);
// Starts the player at rest on a marker with full SP, or anywhere on a surface. Each start stands
// for players with fewer keys too.
void bound_start_at(Bound *bound, Cell marker, Keys keys);
void bound_start_on(Bound *bound, int32_t surface, int32_t sp, Keys keys);
// One of those two, as the place is a marker or a surface; or anywhere on a ladder or a spring.
void bound_start_from(Bound *bound, int32_t place, int32_t sp, Keys keys);
// Starts the player on a surface in any state, such as fast from a dash.
void bound_start_anyhow_on(Bound *bound, int32_t surface, Keys keys);
// Goes on from a touch that another bound of the same world has kept.
void bound_start_after(Bound *bound, const Touch *touch);
// Counts a place as reached, and does not go on from it.
void bound_take_as_reached(Bound *bound, int32_t place);
// Goes on until one of `enough` is possible or nothing new is, and returns all that is so far.
// It can be called again, with or without more starts.
Possibilities bound_run(Bound *bound, Possibilities enough);

// Runs as far as it takes to tell. True is a proof that no play from the starts wins.
bool bound_rules_out_win(Bound *bound);
// The same, with unmodelled and moving tiles taken for the air that they are to the engine.
bool bound_rules_out_modelled_win(Bound *bound);

Possibilities bound_found(const Bound *bound);
// The surfaces landed on and markers touched so far.
const Indexes *bound_places(const Bound *bound);
bool bound_reaches(const Bound *bound, int32_t place);
// Once a run has ended with nothing new: every play's first touch of a watched pickup is among
// these.
const Touches *bound_touches(const Bound *bound);
// The most SP with which all of a surface has been walked, with at least these keys; negative if
// it has not been.
int32_t bound_filled_sp(const Bound *bound, int32_t surface, Keys keys);
// After MAY_LEAVE_MODEL: the tile.
Cell bound_unmodelled_cell(const Bound *bound);
// After MAY_RIDE: the first cell of the first moving area from which a way led on.
Cell bound_moving_cell(const Bound *bound);
