// Lints many files on a pool of threads. Each file's result goes to its own slot, so the report is
// the same with any number of them.
#pragma once

#include "lint/job.h"

typedef struct Workspace Workspace;

// Lints a level in the batch's stead, to learn more of it. `visit` must add it to `file`.
typedef struct {
    void (*visit)(void *context, Workspace *workspace, const Level *level, int32_t number,
                  FileReport *file);
    void *context;
} LevelVisitor;

// What one thread keeps from file to file. A zeroed Workspace is ready.
struct Workspace {
    Arena file, level; // scratch
    Arena kept;        // its part of the report
    Envelopes envelopes;
    const GamePlan *plan; // NULL unless the user's game is to be played
    Game *game;
    LevelVisitor visitor; // may be zero
    int32_t job;          // the index of the one at hand
};

void batch_free_workspace(Workspace *workspace);

// Lints every level. The results go to `workspace->kept`.
void batch_lint_document(Workspace *workspace, const Document *document, const Selection *selection,
                         FileReport *file);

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

Report batch_lint(Arena *arena, const Batch *batch);
