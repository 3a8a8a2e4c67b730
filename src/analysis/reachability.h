// Which places of a level can be got to at all, whether or not they lead to the goal.
#pragma once

#include "analysis/budget.h"
#include "analysis/verdict.h"

typedef enum {
    ACCESS_UNKNOWN,
    ACCESS_REACHED,    // by a real play
    ACCESS_NEVER,      // ruled out by the bound
    ACCESS_UNMODELLED, // no play was found, and the player may get near an unmodelled tile, or need
                       // a ride
    ACCESS_NOT_NEEDED, // another place of its team was reached
} Access;

// A place to get to. A team needs only one of its places reached.
typedef struct {
    int32_t place;
    int32_t team; // or NONE
    Access access;
    const PlayTree *tree; // with ACCESS_REACHED: it has a witness for the place
} Errand;

typedef VEC(Errand) Errands;

// Gives each errand its access. The plays live in the arena.
void reachability_survey(Arena *arena, const Judgement *judgement, Errands *errands);
// The same for plays that hold no keys but these. Returns the others that such a play may come to,
// if any errand was ruled out.
Keys reachability_survey_with(Arena *arena, const Judgement *judgement, Keys keys,
                              Errands *errands);
// A short search for such plays that never touch a marker. Changes only the errands that it
// reaches.
void reachability_survey_without(Arena *arena, const Judgement *judgement, int32_t marker,
                                 Keys keys, Errands *errands);
