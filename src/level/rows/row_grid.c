// No place is stored for a cell. Few are ever asked for, so its row is walked again to find one.
#include "level/rows/row_grid.h"

#include <assert.h>

#include "base/number.h"
#include "base/utf8.h"
#include "level/linking.h"
#include "level/rows/draft.h"
#include "level/rows/row.h"

static bool has_space(const Draft *draft) {
    FOR_EACH (const Passage, row, &draft->rows)
        if (memchr(row->text.bytes, ' ', row->text.length)) return true;
    return false;
}

// Air is drawn with spaces if more of it is spaces than anything else.
static bool draws_with_spaces(const Settings *settings, const Draft *draft) {
    if (settings->separator.length > 0) return false;
    if (legend_find(settings->legend, slice_of(" ")) == NOT_A_TILE) return false;

    const bool any_space = has_space(draft);
    int64_t spaces = 0;
    int64_t other_air = 0;
    FOR_EACH (const Passage, row, &draft->rows) {
        if (!any_space && other_air > 0) break;
        const RowCensus census = row_census(settings, row->text);
        spaces += census.width - census.marks;
        other_air += census.air;
    }
    return spaces >= other_air;
}

// Spaces after a row that is drawn with dots are a slip of the editor, and no cells.
static Passages trimmed_rows(Arena *arena, const Level *level, const Draft *draft) {
    const bool space_is_drawn = legend_find(level->settings->legend, slice_of(" ")) > TILE_EMPTY;
    if (level->air_as_spaces || draft->listed_cells || space_is_drawn) return draft->rows;

    const int32_t count = draft->rows.count;
    Passage *rows = NEW_ARRAY(arena, Passage, count);
    for (int32_t i = 0; i < count; i++) {
        const Passage written = draft->rows.items[i];
        rows[i] = passage_part(written, row_drop_trailing(written.text, " "));
    }
    return (Passages){.items = rows, .count = count, .capacity = count};
}

// Stops counting just past the limit.
static int32_t count_cells(Slice row, Slice separator) {
    if (separator.length == 0 && utf8_is_ascii(row)) return (int32_t)row.length;

    int32_t count = 0;
    Slice cell;
    while (count <= MAX_COLUMNS && row_next_cell(&row, separator, &cell))
        count++;
    return count;
}

// The quick way, for a row of one byte a cell. False if any is not in the legend.
static bool read_bytes(const Legend *legend, Slice row, Tiles *tiles) {
    int32_t all = 0;
    for (size_t i = 0; i < row.length; i++) {
        const int32_t found = legend->by_byte[(uint8_t)row.bytes[i]];
        tiles[i] = (Tiles)found;
        all |= found;
    }
    // NOT_A_TILE is negative, and its sign survives.
    return all >= 0;
}

static void read_row(Arena *arena, Level *level, int32_t row) {
    const Legend *legend = level->settings->legend;
    const Slice separator = level->settings->separator;
    Cell cell = {.column = 0, .row = row};
    Tiles *tiles = level->grid.tiles + grid_index(&level->grid, cell);
    Slice rest = level->text_rows.items[row].text;

    const bool bytewise = separator.length == 0 && rest.length == (size_t)level->widths[row];
    if (bytewise && read_bytes(legend, rest, tiles)) return;

    UnknownRun run = {0};
    for (Slice token; row_next_cell(&rest, separator, &token); cell.column++) {
        assert(cell.column < level->grid.width);
        const int32_t found = legend_find(legend, token);
        tiles[cell.column] = found == NOT_A_TILE ? TILE_EMPTY : (Tiles)found;
        if (found == NOT_A_TILE) level_add_unknown(arena, level, &run, cell, token);
    }
}

// Reads a row again, for what its tokens are tied to.
static void tie_row(Linker *linker, const Level *level, int32_t row) {
    const Settings *settings = level->settings;
    Grid *grid = linker->grid;
    Slice rest = level->text_rows.items[row].text;
    Cell cell = {.column = 0, .row = row};

    for (Slice token; row_next_cell(&rest, settings->separator, &token); cell.column++) {
        const Tiles tiles = grid_at(grid, cell);
        if (!(tiles & (TILE_LINKED | TILE_PORTAL_EXIT))) continue;

        // A cell is of a linked kind only once it has its link.
        const Ties ties = legend_entry(settings->legend, token)->ties;
        grid->tiles[grid_index(grid, cell)] &= (Tiles)~TILE_LINKED;
        if (tiles & TILE_LINKED) linking_tie(linker, cell, tiles & TILE_LINKED, ties);
        if (ties.exits) linking_add_exit(linker, cell, ties.exits);
    }
}

static void link_cells(Arena *arena, Level *level) {
    const Grid *grid = &level->grid;
    Linker linker = {.arena = arena, .grid = &level->grid};
    for (int32_t row = 0; row < grid->height; row++) {
        const int32_t end = (row + 1) * grid->width;
        if (grid_next(grid, row * grid->width, end, TILE_LINKED | TILE_PORTAL_EXIT) < end)
            tie_row(&linker, level, row);
    }
    linking_finish(&linker, level);
}

void row_grid_read(Arena *arena, Level *level) {
    const Draft *draft = level->layout;
    const int32_t height = draft->rows.count;
    level->air_as_spaces = draws_with_spaces(level->settings, draft);
    level->width_range = draft->width_range;
    level->text_rows = trimmed_rows(arena, level, draft);
    level->widths = NEW_ARRAY(arena, int32_t, height);

    int32_t width = 1;
    for (int32_t row = 0; row < height; row++) {
        const Passage written = level->text_rows.items[row];
        level->widths[row] = count_cells(written.text, level->settings->separator);
        width = max_int(width, level->widths[row]);
        if (width <= MAX_COLUMNS && (int64_t)width * height <= MAX_CELLS) continue;

        const size_t start = passage_offset(written, 0);
        source_add_problem(arena, &level->problems, (Range){.start = start, .end = start},
                           "the grid is past the limit of %s",
                           width > MAX_COLUMNS ? "65,536 columns" : "4 million cells");
        return;
    }

    level->grid = grid_make(arena, width, height);
    for (int32_t row = 0; row < height; row++)
        read_row(arena, level, row);

    const Tiles kinds = level->settings->legend->kinds;
    if (kinds & TILE_LADDER) grid_top_ladders(&level->grid);
    if (kinds & TILE_LINKED) link_cells(arena, level);
}

Range row_grid_cell_range(const Level *level, Cell cell) {
    const Passages *rows = &level->text_rows;
    const Passage row = rows->items[clamp_int(cell.row, 0, rows->count - 1)];

    Slice rest = row.text;
    Slice token = {0};
    for (int32_t column = 0; column <= max_int(cell.column, 0); column++)
        if (!row_next_cell(&rest, level->settings->separator, &token))
            return passage_range(passage_part(row, rest));
    return passage_range(passage_part(row, token));
}

// The column of the cell that is written at, or next after, an offset.
static int32_t column_at(Passage row, Slice separator, size_t offset) {
    int32_t column = 0;
    Slice rest = row.text;
    for (Slice token; row_next_cell(&rest, separator, &token); column++)
        if (passage_range(passage_part(row, token)).end > offset) break;
    return column;
}

bool row_grid_cell_at(const Level *level, size_t offset, Cell *cell) {
    for (int32_t row = 0; row < level->grid.height; row++) {
        const Passage written = level->text_rows.items[row];
        const Range range = passage_range(written);
        if (offset < range.start || offset >= range.end) continue;

        *cell =
            (Cell){.column = column_at(written, level->settings->separator, offset), .row = row};
        return true;
    }
    return false;
}
