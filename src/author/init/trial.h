// Tries settings on one file, with the readers that `check` uses.
#pragma once

#include "author/init/survey.h"

typedef struct {
    int32_t found;    // of the grids that were seen
    int32_t invented; // levels where no grid was seen
    int32_t broken;   // levels with a problem
    bool *is_found;   // for each grid that was seen
    TokenTally tally; // of the levels
} Trial;

// Reads `source` as `file` says, and compares the levels with the grids that were seen in it.
Trial trial_run(Arena *arena, const Survey *survey, const Source *source, const RowFile *file,
                const SightedGrids *seen);
