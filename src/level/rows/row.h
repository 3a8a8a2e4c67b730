// One line of text, seen as cells under a legend.
#pragma once

#include "config/settings.h"

// Takes the next cell off a row: a character, or a token without the spaces around it.
bool row_next_cell(Slice *rest, Slice separator, Slice *cell);

typedef struct {
    int32_t width; // in cells, without the spaces that trail
    int32_t marks; // the cells that are not spaces
    int32_t tiles; // the marks that are in the legend
    int32_t air;   // the marks that are empty tiles
    Tiles kinds;
} RowCensus;

RowCensus row_census(const Settings *settings, Slice row);
// Whether the line holds something that reads as a word, and not as tiles with a slip in them.
bool row_has_word(const Settings *settings, Slice row);
// Whether a line that was not taken as a row looks like one.
bool row_looks_like_tiles(const Settings *settings, Slice row);
// Whether a file has lines that are mostly tiles, however broken the rest.
bool row_text_looks_like_level(const Settings *settings, Slice text);

// Drop any of `signs` from one end of a text.
Slice row_drop_leading(Slice text, const char *signs);
Slice row_drop_trailing(Slice text, const char *signs);
