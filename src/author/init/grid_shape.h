// Judges whether some rows are a level, when the legend is not known yet.
#pragma once

#include "author/init/token_tally.h"

typedef enum {
    SHAPE_NONE,     // prose, code or a table of figures
    SHAPE_POSSIBLE, // a grid, if something else says that it is a level
    SHAPE_LIKELY,   // a drawing in tiles, with a floor or a wall
    SHAPE_GROUNDED, // and too wide, and too flat at its foot, for a sprite
} Likelihood;

typedef struct {
    Likelihood likelihood;
    const char *separator; // "" if each character is a cell
    int32_t width, height;
    TokenTally tally;
} GridShape;

// With a NULL separator, it finds out which the rows have.
GridShape grid_shape_of(Arena *arena, const Slices *rows, const char *separator);
// Whether a line is mostly words.
bool grid_shape_is_prose(Slice line);
