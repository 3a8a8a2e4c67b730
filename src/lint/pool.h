// Lints files on a pool of threads. Each level's result goes to its own slot, so the outcome is
// the same with any number of them.
#pragma once

#include "lint/job.h"
#include "lint/workspace.h"

typedef struct {
    const Discovery *discovery;
    Selection selection;
    const GamePlan *plan; // NULL unless the user's game is to be played
    LevelVisitor visitor; // may be zero
    Slice standard_input;
    int32_t threads;
    Workspace *workspaces; // one for each thread; they hold the report
    // May be NULL. Is called on the caller's thread, a few times a second.
    void (*progress)(void *context, int32_t done, int32_t total, int64_t game_ticks);
    void *progress_context;
} Batch;

// Returns one result for each job.
FileReport *pool_lint(Arena *arena, const Batch *batch);
