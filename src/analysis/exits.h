// Under `goal: all`, each goal must be reachable. So each is judged as the only one, with the
// others taken for air.
#pragma once

#include "analysis/verdict.h"

// A goal to which no play was found.
typedef struct {
    Cell cell; // its first
    Verdict verdict;
    bool unmodelled; // undecided for that reason
    bool sealed;     // walls alone keep it from the spawn
    Hops blocks;     // of these, only the cells mean anything
} Exit;

typedef VEC(Exit) Exits;

// A copy in which only these of its goal cells are left, and to touch one wins.
Grid exits_with_one_goal(Arena *arena, const Grid *grid, const Cells *goal);
Exits exits_missed(const Judgement *judgement);
// The gravest of the level's own verdict and theirs.
Verdict exits_verdict(const Judgement *judgement, const Exits *missed);
