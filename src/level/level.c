#include "level/level.h"

#include "base/number.h"
#include "base/utf8.h"
#include "level/row.h"

static bool space_is_tile(const Settings *settings) {
    return legend_find(settings->legend, slice_of(" ")) != NOT_A_TILE;
}

static Slice without_trailing_spaces(Slice text) {
    while (text.length > 0 && text.bytes[text.length - 1] == ' ')
        text.length--;
    return text;
}

// Air is drawn with spaces if more of it is spaces than anything else.
static bool draws_with_spaces(const Settings *settings, const Draft *draft) {
    if (settings->separator.length > 0 || !space_is_tile(settings)) return false;
    int64_t spaces = 0, others = 0;
    bool any_space = false;
    FOR_EACH (const Passage, row, &draft->rows)
        any_space = any_space || memchr(row->text.bytes, ' ', row->text.length);
    FOR_EACH (const Passage, row, &draft->rows) {
        if (!any_space && others > 0) break;
        const Census census = row_census(settings, row->text);
        spaces += census.width - census.marks;
        others += census.air;
    }
    return spaces >= others;
}

Passage level_row(const Level *level, int32_t row) {
    const Passage written = level->draft->rows.items[row];
    if (level->air_as_spaces || level->draft->listed_cells ||
        legend_find(level->settings->legend, slice_of(" ")) > TILE_EMPTY)
        return written;
    return passage_part(written, without_trailing_spaces(written.text));
}

// Whether each byte of the row is a cell.
static bool is_bytewise(const Level *level, Slice row) {
    return level->settings->separator.length == 0 && utf8_is_ascii(row);
}

static int32_t count_cells(const Level *level, Slice row) {
    if (is_bytewise(level, row)) return (int32_t)row.length;
    int32_t count = 0;
    for (Slice cell;
         count <= MAX_COLUMNS && row_next_cell(&row, level->settings->separator, &cell);)
        count++;
    return count;
}

Range level_range(const Level *level, Cell cell) {
    if (level->spawn_range.end > 0 && cell_equals(cell, level->grid.spawn))
        return level->spawn_range;
    if (level->goal_range.end > 0 && cell_equals(cell, level->goal)) return level->goal_range;
    const Passage row = level_row(level, clamp_int(cell.row, 0, level->draft->rows.count - 1));
    Slice rest = row.text, token = {0};
    for (int32_t column = 0; column <= max_int(cell.column, 0); column++)
        if (!row_next_cell(&rest, level->settings->separator, &token))
            return passage_range(passage_part(row, rest));
    return passage_range(passage_part(row, token));
}

int32_t level_column(const Level *level, int32_t row, size_t offset) {
    const Passage written = level_row(level, row);
    int32_t column = 0;
    for (Slice rest = written.text, token;
         row_next_cell(&rest, level->settings->separator, &token) &&
         passage_range(passage_part(written, token)).end <= offset;)
        column++;
    return column;
}

static void add_stranger(Arena *arena, Level *level, Stranger *run, Stranger cell) {
    const bool goes_on = run->length > 0 && run->cell.column + run->length == cell.cell.column &&
                         slice_equals(run->token, cell.token);
    if (goes_on) {
        run->length++;
    } else {
        *run = cell;
        if (++level->stranger_count <= MAX_STRANGERS) PUSH(arena, &level->strangers, cell);
    }
    if (level->stranger_count <= MAX_STRANGERS) LAST(&level->strangers) = *run;
}

static void read_row(Arena *arena, Level *level, int32_t index, Tiles *tiles) {
    const Legend *legend = level->settings->legend;
    const Passage row = level_row(level, index);
    if (level->settings->separator.length == 0 && row.text.length == (size_t)level->widths[index]) {
        int32_t all = 0;
        for (size_t i = 0; i < row.text.length; i++) {
            const int32_t found = legend->by_byte[(uint8_t)row.text.bytes[i]];
            tiles[i] = (Tiles)found;
            all |= found;
        }
        if (all >= 0) return;
    }
    Stranger run = {0};
    Slice rest = row.text, token;
    for (int32_t column = 0; row_next_cell(&rest, level->settings->separator, &token); column++) {
        const int32_t found = legend_find(legend, token);
        tiles[column] = found == NOT_A_TILE ? TILE_EMPTY : (Tiles)found;
        if (found == NOT_A_TILE)
            add_stranger(arena, level, &run, (Stranger){{column, index}, 1, token});
    }
}

static void read_grid(Reader *reader, Level *level) {
    Arena *arena = reader->arena;
    const int32_t height = level->draft->rows.count;
    level->air_as_spaces = draws_with_spaces(level->settings, level->draft);
    level->widths = NEW_ARRAY(arena, int32_t, height);
    int32_t width = 1;
    for (int32_t row = 0; row < height; row++) {
        const Passage text = level_row(level, row);
        width = max_int(width, level->widths[row] = count_cells(level, text.text));
        if (width <= MAX_COLUMNS && (int64_t)width * height <= MAX_CELLS) continue;
        const size_t start = passage_offset(text, 0);
        source_add_problem(arena, &reader->problems, (Range){start, start},
                           "the grid is past the limit of %s",
                           width > MAX_COLUMNS ? "65,536 columns" : "4 million cells");
        return;
    }
    const Grid grid = grid_make(arena, width, height);
    for (int32_t row = 0; row < height; row++)
        read_row(arena, level, row, grid.tiles + grid_index(&grid, (Cell){0, row}));
    level->grid = grid;
}

// Puts a marker that the settings place into the grid, instead of any that are drawn. Returns
// where the level gives it, if it does.
static Range place_marker(Reader *reader, Level *level, Placement placement, Tiles kind,
                          Cell *cell) {
    const char *what = kind == TILE_SPAWN ? "spawn" : "goal";
    Grid *grid = &level->grid;
    Range range = {0, 0};
    *cell = placement.cell;
    if (placement.kind == PLACED_BY_KEY) {
        const Yaml *node = yaml_get(level->draft->keys, placement.key);
        if (!reader_cell(reader, node, utf8_quote(reader->arena, slice_of(placement.key)), false,
                         cell))
            return range;
        range = (Range){node->range.start, node->range.start + 1};
    } else if (placement.kind != PLACED_AT_CELL) {
        return range;
    }
    if (!grid_holds(grid, *cell)) {
        source_add_problem(
            reader->arena, &reader->problems,
            range.end > 0 ? range : level_range(level, (Cell){0, 0}),
            "the %s at column %d, row %d is outside the grid of %d columns and %d rows", what,
            cell->column, cell->row, grid->width, grid->height)
            ->help = "cells are counted in tiles, from 0";
        return (Range){0, 0};
    }
    for (int32_t i = 0; i < grid->width * grid->height; i++)
        grid->tiles[i] &= (Tiles)~kind;
    grid->tiles[grid_index(grid, *cell)] |= kind;
    return range;
}

static void read_encounters(Reader *reader, Level *level) {
    const Yaml *node = yaml_get(level->draft->keys, "encounters");
    const NumberSpec spec = {.name = "encounters", .type = NUMBER_WHOLE, .low = -1e9, .high = 1e9};
    const YamlNodes items = node ? yaml_items(reader->arena, node) : (YamlNodes){0};
    FOR_EACH (const Yaml *const, item, &items) {
        double position = 0;
        if (reader_number(reader, *item, &spec, &position))
            PUSH(reader->arena, &level->encounters,
                 (ListedEncounter){(int32_t)position, (*item)->range});
    }
}

Level *level_read(Arena *arena, const Source *source, const Draft *draft,
                  const Settings *settings) {
    Level *level = NEW(arena, Level);
    *level = (Level){
        .source = source, .draft = draft, .settings = settings, .problems = draft->problems};
    if (draft->problems.count > 0) return level;
    Reader reader = {arena, source, "/", {0}};
    if (draft->own_settings.count > 0) {
        Settings *own = NEW(arena, Settings);
        *own = settings_copy(arena, settings);
        FOR_EACH (const Yaml *const, map, &draft->own_settings)
            settings_apply(&reader, *map, SCOPE_LEVEL, own);
        level->settings = own;
    }
    read_encounters(&reader, level);
    read_grid(&reader, level);
    Grid *grid = &level->grid;
    if (grid->tiles) {
        level->goal_range = place_marker(&reader, level, settings->goal, TILE_GOAL, &level->goal);
        level->spawn_range =
            place_marker(&reader, level, settings->spawn, TILE_SPAWN, &grid->spawn);
        grid->spawn = grid_cell(grid, grid_next(grid, 0, grid->width * grid->height, TILE_SPAWN));
        grid->collect_all = settings->goal.kind == PLACED_ON_PICKUPS;
    }
    level->problems = reader.problems;
    return level;
}

int32_t level_usual_width(Arena *arena, const Level *level) {
    Table counts = {0};
    int32_t usual = 0, most = 0;
    for (int32_t row = 0; row < level->grid.height; row++) {
        const int32_t width = level->widths[row];
        int32_t *count = table_slot(arena, &counts, (uint64_t)width);
        *count = max_int(*count, 0) + 1;
        if (width == 0 || *count < most || (*count == most && width < usual)) continue;
        most = *count;
        usual = width;
    }
    return usual;
}
