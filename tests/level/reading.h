// Shows what a file was read as, in one line that a table can hold.
#pragma once

#include "config/like.h"
#include "support/support.h"

// The smallest level, as a file and as reading() shows it.
#define GRID ".P..G.\n######\n"
#define ROWS ".P..G./######"

typedef struct {
    const char *text, *expected;
} Case;

static inline const Level *level_in(const char *name, const char *text, const char *yaml) {
    const Document document = document_of(name, slice_of(text), yaml);
    assert_true(document.levels.count > 0);
    return document_level(arena, &document, 0, &(Failures){0});
}

static inline void show_level(Buffer *shown, const Level *level) {
    if (level->problems.count > 0) {
        const Failure failure = source_failure(level->source, level->problems.items[0]);
        buffer_printf(shown, "%d:%d %s = %s", failure.start.line, failure.start.column,
                      failure.message, failure.help ? failure.help : "");
        return;
    }
    if (level->name) buffer_printf(shown, "%s: ", level->name);
    const Grid *grid = &level->grid;
    char *unknown = NEW_ARRAY(arena, char, grid->width * grid->height);
    FOR_EACH (const UnknownRun, run, &level->unknown_runs)
        memset(unknown + grid_index(grid, run->cell), 1, (size_t)run->length);
    for (int32_t i = 0; i < grid->width * grid->height; i++) {
        if (i > 0 && i % grid->width == 0) buffer_puts(shown, "/");
        buffer_repeat(shown, (char)(unknown[i] ? '!' : legend_default_character(grid->tiles[i])),
                      1);
    }
}

// Levels are split by ` | `. Each is `NAME: ROW/ROW` in the default characters, with `!` for what
// is not in the legend, or else its first problem: `LINE:COLUMN MESSAGE = HELP`.
static inline const char *reading(const char *name, Slice text, const char *yaml) {
    const Document document = document_of(name, text, yaml);
    Buffer shown = {.arena = arena};
    for (int32_t i = 0; i < document.levels.count; i++) {
        if (i > 0) buffer_puts(&shown, " | ");
        show_level(&shown, document_level(arena, &document, i, &(Failures){0}));
    }
    return buffer_text(&shown);
}

#define assert_readings(name, yaml, cases) check_readings(name, yaml, cases, COUNT_OF(cases))

static inline void check_readings(const char *name, const char *yaml, const Case *cases,
                                  int32_t count) {
    int32_t wrong = 0;
    for (int32_t i = 0; i < count; i++) {
        const char *actual = reading(name, slice_of(cases[i].text), yaml);
        if (is_like(actual, cases[i].expected)) continue;
        print_error("%s\nexpected: %s\n  actual: %s\n", cases[i].text, cases[i].expected, actual);
        wrong++;
    }
    assert_int_equal(wrong, 0);
}

// Where a cell is written, as `LINE:COLUMN-END_COLUMN`.
static inline const char *place_of(const Level *level, Cell cell) {
    const Failure place =
        source_failure(level->source, (Problem){.range = level_range(level, cell)});
    return text_format(arena, "%d:%d-%d", place.start.line, place.start.column, place.end.column);
}
