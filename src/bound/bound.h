// The bound: everywhere that a looser player can get to. That player can do all that the real one
// can, with exact vertical motion, a speed limit and no inertia. So what the bound does not reach,
// no play reaches; what it does reach is only possible. docs/verdicts.md has the method.
#pragma once

#include "terrain/terrain.h"

typedef enum {
    MAY_WIN = 1,         // touches a goal, or a pickup where those are the goal
    MAY_DIE = 2,         // found for sure only with `minds_death`
    MAY_LEAVE_MODEL = 4, // comes within two cells of an unmodelled tile
    MAY_BE_SAFE = 8,     // lands where `safe_sp` allows
    RAN_OUT = 16,        // of ticks: nothing is ruled out
} Possibility;

// A set of Possibility.
typedef uint8_t Possibilities;

enum { BOUND_PRECISIONS = 3 };

typedef struct {
    int32_t precision; // from 0, coarse and quick, to BOUND_PRECISIONS - 1
    int64_t max_ticks;
    const int16_t *safe_sp; // may be NULL; by surface, the SP from which it counts as safe
    // May be NULL. Is shown every position at which the looser player ends a tick.
    void (*observe)(void *observer, Span x, Span y, int32_t sp);
    void *observer;
    bool minds_death;
} BoundOptions;

typedef struct Bound Bound;

// `world` may differ from the terrain's in anything but its grid, sizes and edges.
Bound *bound_new(Arena *arena, const Terrain *terrain, const World *world, BoundOptions options);
// Starts the player at rest on a marker with full SP, or anywhere on a surface.
void bound_start_at(Bound *bound, Cell marker);
void bound_start_on(Bound *bound, int32_t surface, int32_t sp);
// Goes on until one of `enough` is possible or nothing new is, and returns all that is so far.
// It can be called again, with or without more starts.
Possibilities bound_run(Bound *bound, Possibilities enough);

// Runs as far as it takes to tell. True is a proof that no play from the starts wins.
bool bound_rules_out_win(Bound *bound);
// The same, with unmodelled tiles taken for the air that they are to the engine.
bool bound_rules_out_modelled_win(Bound *bound);

Possibilities bound_found(const Bound *bound);
// The surfaces landed on and markers touched so far.
const Indexes *bound_places(const Bound *bound);
bool bound_reaches(const Bound *bound, int32_t place);
// After MAY_LEAVE_MODEL: the tile.
Cell bound_unmodelled_cell(const Bound *bound);
int64_t bound_ticks(const Bound *bound);
