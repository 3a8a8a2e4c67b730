// Finds grids in a file when the legend is not known yet.
#pragma once

#include "config/settings.h"

typedef struct {
    Slice token;
    int64_t count;
    int32_t grids; // that hold it
    int32_t last_grid;
} DetectedToken;

// The cells of all the grids seen so far. Set `arena` and `base`, and zero the rest.
typedef struct {
    Arena *arena;
    const Settings *base; // with the default legend
    VEC(DetectedToken) tallies;
    Table by_token;
    int32_t grids;
    bool commas;          // some grid has them between its cells
    const char *grid_key; // of the last grid in YAML or JSON, or NULL
} DetectedGrids;

// How the grids of a file are written.
typedef struct {
    char row_quote; // around each row, or 0
    char fence;     // ends the line before the grid, or 0
    bool commas;
} DetectedWriting;

typedef VEC(DetectedWriting) DetectedWritings;

// Adds each way of writing once. False if the text holds no grid.
bool detect_grids_in_source(DetectedGrids *detected, Arena *scratch, Slice text,
                            DetectedWritings *writings);
// The same for YAML and JSON, in whatever layout.
bool detect_grids_in_values(DetectedGrids *detected, Arena *scratch, const Source *source);
