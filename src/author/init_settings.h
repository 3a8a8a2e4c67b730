// The settings file that `hoplint init` writes, from a look at the levels in a folder.
#pragma once

#include "config/config.h"

typedef struct {
    const char *text;
    int32_t files;    // that seem to hold levels
    int32_t unplaced; // characters that the legend does not yet cover
} InitSettings;

// `paths` are the files to look at, in order, from the working folder. `base` is `skyline`.
InitSettings init_settings_make(Arena *arena, const Settings *base, const Strings *paths);
