// Where things go in a picture of a chart, and what its rulers read.
#pragma once

#include "lint/chart.h"

// Where an encounter that is listed by position is drawn.
Cell spots_listed_cell(const Chart *chart, const Encounter *encounter);
// False for a finding that is about no place in the level.
bool spots_finding_cell(const Chart *chart, const Finding *finding, Cell *cell);
// Where a hop's label goes: over the middle of its flight, at its highest.
Point spots_over_hop(const Chart *chart, const RouteHop *leg);
// For each column and each row, its column and line in the file, or its x and y in a map.
Indexes spots_columns(Arena *arena, const Chart *chart);
Indexes spots_rows(Arena *arena, const Chart *chart);
// The same for one row of the grid.
int32_t spots_row_number(const Level *level, int32_t row);
