// The slow work of the server, a piece at a time: the lint of a snapshot, or one memo of it.
#pragma once

#include "lsp/open_files.h"

typedef struct Monitor Monitor;

typedef enum { TASK_NONE, TASK_LINT, TASK_MEMO } TaskKind;

// A zeroed one is idle.
typedef struct {
    TaskKind kind;
    Snapshot *snapshot;
    MemoKey key; // of a TASK_MEMO

    // These are for the thread that runs it, but for the bench's flag.
    Workbench bench;
    Study *study; // what a lint has left of the last level; may be NULL
    Memo *memo;   // the result of a TASK_MEMO
} Task;

// Runs without the server's lock. `monitor` is that lock, or NULL if there are no other threads.
void task_run(Task *task, const OpenFiles *open_files, Monitor *monitor);
// Frees what it was run with. This needs no lock either.
void task_tidy(Task *task);
void task_free(Task *task);
