// A level read into tiles, where every cell knows its place in the file.
#pragma once

#include "level/draft.h"

// Cells side by side that hold the same thing, which is not in the legend.
typedef struct {
    Cell cell;
    int32_t length;
    Slice token;
} Stranger;

// A position listed under `encounters:`.
typedef struct {
    int32_t position;
    Range range;
} ListedEncounter;

typedef struct {
    const Source *source;
    const Draft *draft;
    const Settings *settings; // with the level's own
    Problems problems;        // with any, the grid is empty
    Grid grid;
    int32_t *widths; // of each row as written
    bool air_as_spaces;
    VEC(Stranger) strangers; // the first MAX_STRANGERS
    int32_t stranger_count;
    VEC(ListedEncounter) encounters;
    Range spawn_range, goal_range; // if those are keys of the level; else empty
    Cell goal;                     // that `goal_range` is for
} Level;

enum { MAX_STRANGERS = 1000 };

Level *level_read(Arena *arena, const Source *source, const Draft *draft, const Settings *settings);
// Where a cell is written. One past the end of its row gives an empty range there.
Range level_range(const Level *level, Cell cell);
// The column of the cell that is written at, or next after, an offset.
int32_t level_column(const Level *level, int32_t row, size_t offset);
// A row without what trails it and is no cell.
Passage level_row(const Level *level, int32_t row);
// The commonest width of its rows; the widest, if several are as common.
int32_t level_usual_width(Arena *arena, const Level *level);
