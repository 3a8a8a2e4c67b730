// Finds the settings for each folder: the nearest .hoplint.yaml at or above it, else `skyline`.
// Each file is loaded once.
#pragma once

#include "config/config.h"

typedef struct {
    Arena *arena;
    Catalog catalog;
    const char *forced; // a preset or file for every folder; may be NULL
    Unsaved unsaved;
    VEC(const Config *) loaded;
    Table by_folder;
} Finder;

const Config *finder_config(Finder *finder, const char *absolute_folder);
