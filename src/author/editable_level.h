// A level that can be changed cell by cell, and linted as it stands.
#pragma once

#include "level/document.h"

// No repair adds, moves or removes these.
enum { FIXTURES = TILE_LADDER | TILE_SPRING | TILE_MOVING | TILE_LINKED | TILE_PORTAL_EXIT };

// One way to write a cell.
typedef struct {
    Slice written;
    Tiles tiles;
    bool air; // empty, and no decoration
} Stamp;

// Cells are those of `level`, as it now stands. A cell's content is the index of a Stamp.
typedef struct {
    Arena *arena;
    const Level *original;
    Level level;
    VEC(Stamp) stamps;
    int32_t air;
    Tiles placed;    // the markers that the settings place, which cannot move
    Indexes columns; // those of the original that are left
    // By cell, and by row, of the original:
    int32_t *contents, *first_contents, *widths;
} EditableLevel;

// The level must be valid, and `editable`.
EditableLevel *editable_level_of(Arena *arena, const Level *level);
// A copy of some columns, on which to try changes. It gives no edits, has no links, and cannot be
// linted.
EditableLevel *editable_level_excerpt(Arena *arena, const EditableLevel *editable, int32_t first,
                                      int32_t width);
// The cell must be in the grid, and `put` takes none of the FIXTURES, old or new.
int32_t editable_level_get(const EditableLevel *editable, Cell cell);
void editable_level_put(EditableLevel *editable, Cell cell, int32_t stamp);
// False outside the grid.
bool editable_level_is_air(const EditableLevel *editable, Cell cell);
// The stamp for a kind of tile; NONE if the legend has none.
int32_t editable_level_stamp(EditableLevel *editable, Tiles kind);
void editable_level_delete_column(EditableLevel *editable, int32_t column);
// Where a cell was before any column was deleted.
Cell editable_level_origin(const EditableLevel *editable, Cell cell);
// Where a cell of the original is now.
Cell editable_level_present(const EditableLevel *editable, Cell origin);

typedef VEC(Range) CellRanges;

// Lists where each cell of a row of `level` is written, and its token.
void editable_level_split_row(Arena *arena, const Level *level, int32_t index, CellRanges *ranges,
                              Slices *tokens);
// A part of the original's file.
Slice editable_level_written(const EditableLevel *editable, Range range);
