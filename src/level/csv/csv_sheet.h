// One CSV file of tile numbers, as an editor or a spreadsheet saves it.
#pragma once

#include "level/map/map_files.h"

enum { CSV_EMPTY = -1 };

typedef struct {
    Slices rows; // as written
    Slice separator;
    int32_t width, height; // up to the last column and row in which anything is written
    int32_t most_width;    // with the blank cells that end every row
} CsvSheet;

// False, with a problem, if it has no rows, or they differ in length.
bool csv_sheet_read(MapFiles *files, const MapFile *file, CsvSheet *sheet);
// Gives the tiles, row by row, of a size that the sheet covers; NULL, with a problem, if a cell is
// no number.
int32_t *csv_sheet_tiles(MapFiles *files, const MapFile *file, const CsvSheet *sheet, int32_t width,
                         int32_t height);
// What is written in a cell.
Slice csv_sheet_cell(const CsvSheet *sheet, Cell cell);
