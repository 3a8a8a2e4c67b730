// Reads the levels with the settings that were written for them, as `check` will.
#pragma once

#include "author/init/survey.h"

// What one glob under `include` gave.
typedef struct {
    const char *glob;
    int32_t files, levels;
    int32_t width, height; // the most of any level, in tiles; 0 if none has a grid yet
} GlobYield;

typedef struct {
    Failures failures; // of the settings themselves
    VEC(GlobYield) yields;
    int32_t files, levels;
} ReadBack;

// Adds a remark to the survey for each file that does not read well.
ReadBack read_back_run(Survey *survey, const char *settings, const Strings *paths);
