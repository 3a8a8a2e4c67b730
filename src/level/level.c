// Answers where a level's cells are, whether or not its reader gives rows of text.
#include "level/level.h"

#include <assert.h>

#include "base/number.h"
#include "base/table.h"

static bool has_text(const Level *level) {
    return level->text_rows.count > 0;
}

static bool is_keyed_at(KeyedMarker marker, Cell cell) {
    return marker.range.end > 0 && cell_equals(marker.cell, cell);
}

Range level_range(const Level *level, Cell cell) {
    if (is_keyed_at(level->keyed_spawn, cell)) return level->keyed_spawn.range;
    if (is_keyed_at(level->keyed_goal, cell)) return level->keyed_goal.range;
    if (!level->locator) return (Range){0};
    return level->locator->cell_range(level, cell);
}

EditorPlace level_place(const Level *level, Cell cell) {
    if (!level->locator || !level->locator->place) return (EditorPlace){0};
    return level->locator->place(level, cell);
}

Range level_widen_range(const Level *level, Range range, Cell first, int32_t count) {
    if (!has_text(level)) return range;

    const Cell last_cell = {.column = first.column + count - 1, .row = first.row};
    const Range last = level_range(level, last_cell);
    const Range row = passage_range(ITEM(&level->text_rows, first.row));

    // A marker that is a key of the level is not written in its row.
    const bool in_row = row.start <= range.start && range.end <= last.end && last.end <= row.end;
    if (in_row) range.end = last.end;
    return range;
}

size_t level_row_start(const Level *level, int32_t row) {
    if (has_text(level)) return passage_offset(ITEM(&level->text_rows, row), 0);
    return level_range(level, (Cell){.column = 0, .row = row}).start;
}

bool level_cell_at(const Level *level, size_t offset, Cell *cell) {
    const CellLocator *locator = level->locator;
    return locator && locator->cell_at && locator->cell_at(level, offset, cell);
}

int32_t level_cell_order(const Level *level, Cell cell) {
    // Cells that share a place must still differ, or sorting them would not be repeatable.
    if (!has_text(level)) return grid_index(&level->grid, cell);
    return (int32_t)level_row_start(level, cell.row) + cell.column;
}

int32_t level_usual_width(Arena *arena, const Level *level) {
    Table rows_by_width = {0};
    int32_t usual = 0;
    int32_t most_rows = 0;

    for (int32_t row = 0; row < level->grid.height; row++) {
        const int32_t width = level->widths[row];
        int32_t *rows = table_slot(arena, &rows_by_width, (uint64_t)width);
        *rows = max_int(*rows, 0) + 1;

        const bool leads = *rows > most_rows || (*rows == most_rows && width >= usual);
        if (width > 0 && leads) {
            most_rows = *rows;
            usual = width;
        }
    }
    return usual;
}

void level_add_unknown(Arena *arena, Level *level, UnknownRun *run, Cell cell, Slice token) {
    assert(run->length == 0 || run->cell.row <= cell.row);

    const Cell after_run = {.column = run->cell.column + run->length, .row = run->cell.row};
    if (run->length > 0 && cell_equals(after_run, cell) && slice_equals(run->token, token)) {
        run->length++;
        if (level->unknown_run_count <= MAX_UNKNOWN_RUNS) LAST(&level->unknown_runs) = *run;
        return;
    }

    *run = (UnknownRun){.cell = cell, .length = 1, .token = token};
    level->unknown_run_count++;
    if (level->unknown_run_count <= MAX_UNKNOWN_RUNS) PUSH(arena, &level->unknown_runs, *run);
}
