// A baseline lists the findings that a pack already has, so that only new ones fail a run.
// docs/integrations.md has the format.
#pragma once

#include "lint/report.h"

typedef struct {
    const char *folder; // absolute; that of the baseline's file, which its paths start from
    Table allowed;      // how many findings, by their key
    Table numbered;     // the files whose levels it numbers, by their path and count of levels
} Baseline;

// False, with a failure, if the source is not a baseline.
bool baseline_read(Arena *arena, const Source *source, Baseline *baseline, Failure *failure);
// The text of a baseline, to be kept at `path`, that covers every finding that one may cover.
Slice baseline_text(Arena *arena, const Report *report, const char *path);
// Takes the findings that it covers out of the report, and uses it up.
void baseline_apply(Arena *arena, Baseline *baseline, Report *report);
