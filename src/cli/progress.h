// A line on the terminal that counts the files done, in a run that takes a while.
#pragma once

#include "lint/batch.h"

// Lints the batch, and rubs the line out afterwards.
Report progress_lint(Arena *arena, Batch batch);

typedef struct {
    Arena *arena;
    double started_at;
    int64_t ticks;
    bool shown;
} Progress;

// For one level that is played in a game, whose `count_ticks` is given a Progress.
Progress progress_begin(Arena *arena);
void progress_count_ticks(void *context, int32_t ticks);
void progress_end(const Progress *progress);
