// The words that several rules use for lengths, markers, tiles and dashes.
#pragma once

#include "rules/check.h"

// So many columns or rows of the grid that was played, in tiles: "1 tile", "3.5 tiles".
const char *phrases_columns(const Check *check, int32_t columns);
const char *phrases_rows(const Check *check, int32_t rows, const char *noun);
// A height in pixels, in tiles.
double phrases_tiles_high(const Check *check, double height);
// "the spawn", "this checkpoint", and so on.
const char *phrases_marker_noun(Tiles tiles);
// How the legend writes a kind of tile, in quotes; empty if it has none.
const char *phrases_token(const Check *check, Tiles tiles);
// "1 dash", "no dash", "3 dashes".
const char *phrases_dashes(const Check *check, int32_t dashes);
