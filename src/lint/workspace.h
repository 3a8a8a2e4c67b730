// What a thread lints with, and the linting of one level of a file.
#pragma once

#include "lint/report.h"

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
};

void workspace_free(Workspace *workspace);
// Adds a level, counted from 0, or its failures to `file`. They go to `workspace->kept`.
void workspace_lint_level(Workspace *workspace, const Document *document, int32_t index,
                          const Selection *selection, FileReport *file);
