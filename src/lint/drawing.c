#include "lint/drawing.h"

#include "base/number.h"

typedef VEC(DrawnRun) DrawnRuns;

// By row; NULL if there are none.
static const bool *rows_in_reach(Arena *arena, const Grid *grid, const Findings *findings) {
    bool *in_reach = NULL;
    FOR_EACH (const Finding, finding, findings) {
        if (!finding->place) continue;
        if (!in_reach) in_reach = NEW_ARRAY(arena, bool, grid->height);

        const int32_t last = min_int(finding->cell.row + DRAWING_REACH, grid->height - 1);
        for (int32_t row = max_int(finding->cell.row - DRAWING_REACH, 0); row <= last; row++)
            in_reach[row] = true;
    }
    return in_reach;
}

static void add_row(Arena *arena, DrawnRuns *runs, const Grid *grid, int32_t row) {
    for (int32_t column = 0; column < grid->width; column++) {
        const char character = legend_default_character(grid_at(grid, (Cell){column, row}));
        if (column > 0 && LAST(runs).character == character && LAST(runs).length < UINT8_MAX)
            LAST(runs).length++;
        else
            PUSH(arena, runs, (DrawnRun){.character = character, .length = 1});
    }
}

DrawnRows drawing_make(Arena *arena, const Grid *grid, const Findings *findings) {
    Arena scratch = {0};
    const bool *in_reach = rows_in_reach(&scratch, grid, findings);
    if (!in_reach) return (DrawnRows){0};

    DrawnRuns runs = {0};
    int32_t *first_runs = NEW_ARRAY(arena, int32_t, grid->height + 1);
    for (int32_t row = 0; row < grid->height; row++) {
        if (in_reach[row]) add_row(&scratch, &runs, grid, row);
        first_runs[row + 1] = runs.count;
    }

    UNSHARE(arena, &runs);
    arena_free(&scratch);
    return (DrawnRows){.height = grid->height, .runs = runs.items, .first_runs = first_runs};
}

Source drawing_around(Arena *arena, const DrawnRows *drawing, const Finding *finding) {
    Buffer text = {.arena = arena};
    for (int32_t row = 0; row < drawing->height; row++) {
        if (abs(row - finding->cell.row) <= DRAWING_REACH)
            for (int32_t i = drawing->first_runs[row]; i < drawing->first_runs[row + 1]; i++)
                buffer_repeat(&text, drawing->runs[i].character, drawing->runs[i].length);
        buffer_puts(&text, "\n");
    }
    return source_make(arena, "", buffer_slice(&text));
}
