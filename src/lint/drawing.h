// What a report keeps of a map's tiles, to show them around its findings. A small file may hold a
// thousand rooms of millions of tiles, so only the rows near a finding are kept, and those as runs.
#pragma once

#include "lint/lint.h"

// An excerpt shows no row that is farther than this from its finding.
enum { DRAWING_REACH = 10 };

typedef struct {
    char character;
    uint8_t length;
} DrawnRun;

typedef struct {
    int32_t height;
    const DrawnRun *runs;
    const int32_t *first_runs; // for each row, and one more
} DrawnRows;

// Zeroed if no finding has a place in a map.
DrawnRows drawing_make(Arena *arena, const Grid *grid, const Findings *findings);
// A line for each row. Those out of reach of the finding's are empty.
Source drawing_around(Arena *arena, const DrawnRows *drawing, const Finding *finding);
