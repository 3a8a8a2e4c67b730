// A Tiled map of 1,000 by 1,000 tiles with four layers, for the benchmark.
#pragma once

#include "base/text.h"

typedef enum { LARGE_MAP_CSV, LARGE_MAP_ZLIB, LARGE_MAP_JSON } LargeMapForm;

extern const char LARGE_MAP_SETTINGS[];

// The same cells in each form.
const char *large_map_text(Arena *arena, LargeMapForm form);
