// Where a level that was not won goes wrong. This is advice; only the verdict is proved.
#pragma once

#include "analysis/judgement.h"
#include "analysis/stages.h"

// What is left of a proof that no play wins.
typedef struct {
    const World *world;
    const Search *search; // from the spawn, in that world
    const bool *inside;   // by place: whether the proof lets the player get there
    int32_t stage;        // how fine a bound is to look beyond the first block
} BlameProof;

// Fills in what blocks the way.
void blame_impossible(Judgement *judgement, const BlameProof *proof, Budget *budget);
// Fills in the first thing that the search did not get past.
void blame_undecided(Judgement *judgement, const Stages *stages);
