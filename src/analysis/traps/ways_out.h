// Whether a player at one place has a way out: to the goal, or to a surface known to lead there.
#pragma once

#include "analysis/budget.h"
#include "analysis/judgement.h"

// Up to so many surfaces of a closed region are each worth a question of their own.
enum { MOST_ASKED_SINGLY = 8 };

typedef struct WaysOut WaysOut;

typedef struct {
    int32_t place; // a surface, walked with `sp`; a fixture; or a marker to appear at
    int32_t sp;
    const Keys *keys;       // by place: those that a player is taken to hold there
    bool death_counts;      // as a way out
    const int16_t *safe_sp; // by surface: the SP from which it is a way out
    // May be NULL. By surface: it has no way out in any state, and need not be looked past.
    const bool *sealed;
    const bool *deathless; // with `sealed`. By surface: nor does anything that it leads to kill
} Predicament;

typedef enum {
    WAY_FOUND,      // by real play
    WAY_UNMODELLED, // the player may get near a tile where anything can happen, or ride out
    WAY_NONE,       // proved
    WAY_UNKNOWN,
} Way;

typedef struct {
    Way way;
    int32_t sp_needed; // WAY_FOUND: by the play that was found

    // With WAY_NONE:
    Indexes region;   // the places that the player may get to, up to the sealed surfaces
    Indexes hopeless; // surfaces that have no way out either, in any state
    bool deathless;   // nothing in the region may kill, nor past its sealed surfaces
} Answer;

// The answers live in `arena`, and all else in `scratch`.
WaysOut *ways_out_new(Arena *arena, Arena *scratch, const Judgement *judgement, Budget *budget);
Answer ways_out_ask(WaysOut *ways, const Predicament *predicament);
// The same with only a short search, for where a way is expected.
Answer ways_out_glance(WaysOut *ways, const Predicament *predicament);
// The same with no search, for where no way is expected.
Answer ways_out_rule_out(WaysOut *ways, const Predicament *predicament);
