// Guesses for the search to try: where it starts, and changes to the one that it has.
#pragma once

#include "base/random.h"
#include "calibration/evidence.h"

enum { MAX_PROPOSALS = 48, MOVE_PROPOSALS = 16 };

typedef struct {
    Guess items[MAX_PROPOSALS];
    int32_t count;
} Proposals;

// A plain game at the recording's usual speeds. It has no origin yet.
Guess proposals_first(const Evidence *evidence);
// Other values of one key, over its whole range and near the present one. For the key that
// turns a move on, the first MOVE_PROPOSALS or so change its other parts too.
void proposals_for_key(const Evidence *evidence, Random *random, const Guess *guess, Key key,
                       Proposals *proposals);
// The guess with all of its steering, or all of its jump, drawn afresh.
Guess proposals_restart(const Evidence *evidence, Random *random, const Guess *guess, Along along);
