// Writes a legend of selectors, of which all but the sure ones are comments.
#pragma once

#include "author/init/map_census.h"

typedef struct {
    const char *entries; // the lines under `legend:`, not indented
    Tiles filled;        // the kinds with a selector in force
    Tiles suggested;     // the kinds with any
} MapLegend;

MapLegend map_legend_make(Arena *arena, const MapCensus *census);
