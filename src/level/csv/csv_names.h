// Which files are the layers of one level, by the patterns under `source.layers`.
#pragma once

#include "config/settings.h"

// A path, cut up by the pattern that it matches.
typedef struct {
    bool matches;
    int32_t layer; // the pattern's index
    Slice folder;  // all before what the pattern matches, with its last slash
    Slice level;   // what `*` stands for
} CsvName;

CsvName csv_names_match(const Settings *settings, const char *absolute_path);
// The absolute path of one of the level's layers.
const char *csv_names_path(Arena *arena, const Settings *settings, const CsvName *name,
                           int32_t layer);
// A pattern without its `*` and extension: `terrain` for `*_terrain.csv`.
const char *csv_names_short(Arena *arena, const char *pattern);
