// The search for a winning play in one world, a stage at a time.
#pragma once

#include "search/collect_all.h"

typedef struct {
    Search *search;
    Tour tour;
    bool won;
    bool easiest; // the script is the planner's, and it had no doubts
    Script script;
} Hunt;

Hunt hunt_new(Arena *arena, const Terrain *terrain, const World *world, const Envelope *envelope);
// Spends the stage's budget, unless a play is found sooner. Returns `won`.
bool hunt_on(Hunt *hunt, int32_t stage);
// Tries harder for an easier play than the one found.
void hunt_polish(Hunt *hunt);
