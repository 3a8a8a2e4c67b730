// The runs file: inputs that won each level in the game, to be tried first the next time.
#pragma once

#include "base/table.h"
#include "game/protocol.h"

typedef struct {
    const char *path; // from the file's folder
    int32_t number;
    const char *name; // may be NULL
    const char *inputs;
} StoredRun;

typedef struct {
    const char *folder; // absolute
    VEC(StoredRun) all; // in order of path and number
} StoredRuns;

// The runs of a file that is not there yet.
StoredRuns runs_empty(Arena *arena, const char *path);
// False, with the cause, if the source is not a runs file.
bool runs_read(Arena *arena, const Source *source, StoredRuns *runs, Failure *failure);
// The inputs for a level, or NULL. A name counts for more than a number, so levels may be moved.
const char *runs_find(Arena *arena, const StoredRuns *runs, GameLevel level);

typedef struct {
    GameLevel level;
    const char *inputs;
} Win;

typedef VEC(Win) Wins;

// Each win takes the place of the run that was its level's. All other runs are kept. Returns
// whether anything has changed.
bool runs_update(Arena *arena, StoredRuns *runs, const Wins *wins);
Slice runs_text(Arena *arena, const StoredRuns *runs);
