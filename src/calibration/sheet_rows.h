// Splits CSV into rows of fields, which keep their places in the text.
#pragma once

#include "base/slice.h"

// Takes the next row off `rest`. A field loses its quotes and the spaces around it; a quote that is
// doubled inside it stays so. False if a quote is never closed, which then starts the last field.
bool sheet_rows_next(Arena *arena, Slice *rest, char separator, Slices *fields);
