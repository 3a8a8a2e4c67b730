// The stages of terrain_make(), in their order. Only this folder includes this file.
#pragma once

#include "terrain/terrain.h"

// The positions at which the hitbox meets one of `kinds` in a row.
Spans rows_scan(Arena *arena, const World *world, int32_t row, Tiles kinds);
// All of a row but its surfaces and fittings.
TerrainRow rows_make(Arena *arena, const World *world, int32_t row);
// Gives each row its fittings, as yet with no places.
void fittings_add(Arena *arena, Terrain *terrain);
void surfaces_add(Arena *arena, Terrain *terrain);
void places_add_markers(Arena *arena, Terrain *terrain);
void places_add_fixtures(Arena *arena, Terrain *terrain);
// Gives each fitting its place.
void fittings_link(Arena *arena, Terrain *terrain);

// The kinds of marker that a cell has, or may have.
static inline Tiles terrain_marker_kinds_at(const Grid *grid, Cell cell) {
    const Tiles perhaps = grid_doubts_at(grid, cell) & DOUBT_GOAL ? TILE_GOAL : TILE_EMPTY;
    return (grid_at(grid, cell) & TILE_MARKER) | perhaps;
}

// Where the hitbox's centre line is in one of these columns, with room for rounding.
static inline Span terrain_centre_span(const Axis *across, int32_t first, int32_t last) {
    const double half = across->size / 2, rounding = axis_rounding(across);
    return (Span){first * across->tile - half - rounding,
                  (last + 1) * across->tile - half + rounding};
}
