// Splits CSV into rows of fields, which keep their places in the text.
#pragma once

#include "base/slice.h"

// No spreadsheet holds more.
enum { MAX_SHEET_COLUMNS = 16384, MAX_FIELD_BYTES = 128 << 10 };

// Takes the next row off `rest`. A field loses its quotes and the spaces around it; a quote that is
// doubled inside it stays so. Returns what is wrong with the row, or NULL. A fault is in the last
// field, and leaves nothing in `rest`.
const char *sheet_rows_next(Arena *arena, Slice *rest, char separator, Slices *fields);
