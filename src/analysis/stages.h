// The search for a winning play in one world, a stage at a time.
#pragma once

#include "analysis/budget.h"
#include "search/collect_all.h"

typedef struct {
    Arena *arena;
    const Terrain *terrain;
    const Budget *budget;
    Search *search;
    Tours tours;
    int64_t steps_saved; // by stages that stopped early; the next has them
    bool won;
    bool planned; // the script is the cheapest of the hops that were landed
    bool easiest; // and no hop is left in doubt
    Script script;
} Stages;

Stages stages_new(Arena *arena, const Terrain *terrain, const World *world,
                  const Envelope *envelope, Budget *budget);
// Spends the stage's budget, unless a play is found sooner. On a small level, where the bound is
// cheap, all but the last stage also stop once they get nowhere new. Returns `won`.
bool stages_run(Stages *stages, int32_t stage);
// Spends what the stages so far have saved.
void stages_catch_up(Stages *stages);
// Tries harder for an easier play than the one found.
void stages_polish(Stages *stages);
