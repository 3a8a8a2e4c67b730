#include "output/spots.h"

#include "lint/places.h"

// It has no tile, and goes where the route is at its position, or at the route's nearer end, and
// above any marker that is there.
Cell spots_listed_cell(const Chart *chart, const Encounter *encounter) {
    assert(chart->route.cells.count > 0);

    // A binary search: positions only grow along the route.
    const RouteCell *low = chart->route.cells.items;
    const RouteCell *high = &LAST(&chart->route.cells);
    while (low < high) {
        const RouteCell *middle = low + (high - low) / 2;
        if (middle->position < encounter->position)
            low = middle + 1;
        else
            high = middle;
    }

    Cell cell = low->cell;
    if (grid_at(&chart->level->grid, cell) != 0) cell.row--;
    return cell;
}

bool spots_finding_cell(const Chart *chart, const Finding *finding, Cell *cell) {
    *cell = finding->cell;
    if (finding->has_cell) return true;
    if (!chart->pacing) return false;

    FOR_EACH (const Encounter, encounter, &chart->pacing->encounters) {
        if (encounter->drawn || encounter->range.start != finding->range.start) continue;
        *cell = spots_listed_cell(chart, encounter);
        return true;
    }
    return false;
}

Point spots_over_hop(const Chart *chart, const RouteHop *leg) {
    assert(leg->first_tick <= leg->last_tick);
    const Point *first = &ITEM(&chart->path, leg->first_tick);
    const Point *last = &ITEM(&chart->path, leg->last_tick);

    // The far side of a portal may be anywhere.
    Point over = *first;
    for (const Point *point = first + 1; point <= last && !point->warped; point++) {
        over.x = (first->x + point->x) / 2;
        over.y = min_real(over.y, point->y);
    }
    return over;
}

Indexes spots_columns(Arena *arena, const Chart *chart) {
    const Level *level = chart->level;
    Indexes numbers = {0};
    if (level->grid.height == 0) return numbers;

    // Only the widest row has every column written.
    int32_t widest = 0;
    for (int32_t row = 0; row < level->grid.height; row++)
        if (level->widths[row] >= level->widths[widest]) widest = row;

    for (Cell cell = {.row = widest}; cell.column < level->grid.width; cell.column++)
        PUSH(arena, &numbers, chart_numbers(chart, cell).column);
    return numbers;
}

int32_t spots_row_number(const Level *level, int32_t row) {
    if (places_is_map(level)) return places_origin(level).row + row;
    return source_position(level->source, level_row_start(level, row)).line;
}

Indexes spots_rows(Arena *arena, const Chart *chart) {
    Indexes numbers = {0};
    for (int32_t row = 0; row < chart->level->grid.height; row++)
        PUSH(arena, &numbers, spots_row_number(chart->level, row));
    return numbers;
}
