// A grid that was seen in a file, and how it is written there.
#pragma once

#include "author/init/grid_shape.h"
#include "author/init/name_hints.h"
#include "base/source.h"

typedef enum {
    FORM_TEXT,   // the lines of a text file
    FORM_VALUES, // a value in YAML or JSON

    // It takes `source.embedded` to read the rest.
    FORM_AFTER_SIZES, // the lines of a text file, after its width and height
    FORM_STRINGS,     // a string for each row
    FORM_BLOCK,       // one string of many lines
    FORM_NESTED,      // a list of numbers for each row
    FORM_LINES,       // one list of numbers, with a row on each line
} Form;

typedef struct {
    Form form;
    const char *opener, *closer; // the quotes of FORM_STRINGS and FORM_BLOCK; else NULL
    Range range;
    Slice name;            // of its variable or key; may be empty
    const char *width_key; // of a flat list in FORM_VALUES; else NULL
    NameHint hint;         // of that name, or of what it lies in
    GridShape shape;
} SightedGrid;

typedef VEC(SightedGrid) SightedGrids;
