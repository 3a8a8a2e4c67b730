// Reads rows of text as tiles, and finds a cell in them again. Every format whose entries are
// drafts puts these three in its LevelReader.
#pragma once

#include "level/level.h"

void row_grid_read(Arena *arena, Level *level);
Range row_grid_cell_range(const Level *level, Cell cell);
bool row_grid_cell_at(const Level *level, size_t offset, Cell *cell);
