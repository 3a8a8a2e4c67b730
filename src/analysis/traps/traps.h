// Traps: places that a play gets to, and from which the bound shows no way to the goal.
#pragma once

#include "analysis/traps/suspects.h"
#include "analysis/verdict.h"

// How a player gets into one plight.
typedef struct {
    int32_t place; // the lowest such surface, or the first such checkpoint; NONE if there is none
    Script inputs; // from the spawn to there
    bool falls_in; // the play stands outside the trap at first, and last does so on `entrance`
    Cell entrance;
    int32_t lost_pickup; // where all are needed: one that the play leaves behind for good; or NONE
    int32_t missing_key; // a marker, whose door the player is shut in by; or NONE
} Mishap;

typedef struct {
    Mishap mishaps[PLIGHT_COUNT];
    bool hopeless; // its soft lock holds even with full SP
} Trap;

typedef struct {
    VEC(Trap) found;
    Suspects unsettled; // places that were neither shown to be traps nor cleared
    // By place: a number that the dead ends of one trap share, or NONE where a way out is known.
    // Those that are in doubt, or that no play gets to, have one too.
    int32_t *dead_ends;
    bool unsupported;  // the level has a move that the argument does not cover
    bool keys_untried; // there are too many sets of keys that a player may hold
} Traps;

// For a completable level, or an open one that was played.
Traps traps_find(const Judgement *judgement);
