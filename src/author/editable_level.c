#include "author/editable_level.h"

#include "base/number.h"
#include "base/random.h"
#include "level/rows/row.h"

typedef VEC(Range) Ranges;

// Lists where each cell of a row is written, and its token.
static void split_row(Arena *arena, const Level *level, int32_t index, Ranges *ranges,
                      Slices *tokens) {
    const Passage row = level->text_rows.items[index];
    ranges->count = tokens->count = 0;
    for (Slice rest = row.text, token; row_next_cell(&rest, level->settings->separator, &token);) {
        PUSH(arena, ranges, passage_range(passage_part(row, token)));
        PUSH(arena, tokens, token);
    }
}

static Slice written_at(const EditableLevel *sheet, Range range) {
    return slice_between(sheet->original->source->text, range.start, range.end);
}

int32_t editable_level_stamp(EditableLevel *sheet, Tiles kind) {
    for (int32_t i = 0; i < sheet->stamps.count; i++)
        if (sheet->stamps.items[i].tiles == kind) return i;
    const Slice token = legend_token(sheet->level.settings->legend, kind);
    if (token.length == 0 && kind != TILE_EMPTY) return NONE;
    PUSH(sheet->arena, &sheet->stamps, (Stamp){token, kind, false});
    return sheet->stamps.count - 1;
}

// Air is the commonest of the empty tiles. The others, but for the space, are decoration.
static void read_contents(EditableLevel *sheet) {
    const Level *level = sheet->original;
    Ranges ranges = {0};
    Slices tokens = {0};
    Table by_text = {0}, counts = {0};
    for (int32_t row = 0, most = 0; row < level->grid.height; row++) {
        split_row(sheet->arena, level, row, &ranges, &tokens);
        for (int32_t column = 0; column < ranges.count; column++) {
            const Slice written = written_at(sheet, ranges.items[column]);
            int32_t *stamp =
                table_slot(sheet->arena, &by_text, hash_bytes(0, written.bytes, written.length));
            const Tiles tiles = (Tiles)legend_find(level->settings->legend, tokens.items[column]);
            if (*stamp == NONE) {
                *stamp = sheet->stamps.count;
                PUSH(sheet->arena, &sheet->stamps,
                     (Stamp){written, tiles, !tiles && slice_is(written, " ")});
            }
            sheet->contents[grid_index(&level->grid, (Cell){column, row})] = *stamp;
            // Spaces that trail a grid drawn with dots are dropped, so they cannot pad it.
            const bool unfit = tiles || (slice_is(written, " ") && !level->air_as_spaces);
            const int32_t count =
                unfit ? NONE : ++*table_slot(sheet->arena, &counts, (uint64_t)*stamp);
            if (count < most) continue;
            most = count;
            sheet->air = *stamp;
        }
    }
    if (sheet->air == NONE) sheet->air = editable_level_stamp(sheet, TILE_EMPTY);
    ITEM(&sheet->stamps, sheet->air).air = true;
}

static void *copy_of(Arena *arena, const void *items, int32_t count, size_t size) {
    return arena_grow(arena, items, (size_t)count * size, (size_t)count * size);
}

static bool is_placed(Placement placement) {
    return placement.kind == PLACED_AT_CELL || placement.kind == PLACED_BY_KEY;
}

EditableLevel *editable_level_of(Arena *arena, const Level *level) {
    const Grid *grid = &level->grid;
    const int32_t area = grid->width * grid->height;
    EditableLevel *sheet = NEW(arena, EditableLevel);
    *sheet =
        (EditableLevel){arena,
                        level,
                        *level,
                        .air = NONE,
                        .placed = (Tiles)((is_placed(level->settings->spawn) ? TILE_SPAWN : 0) |
                                          (is_placed(level->settings->goal) ? TILE_GOAL : 0)),
                        .contents = NEW_ARRAY(arena, int32_t, area),
                        .widths = copy_of(arena, level->widths, grid->height, sizeof(int32_t))};
    sheet->level.grid.tiles = copy_of(arena, grid->tiles, area, sizeof(Tiles));
    sheet->level.widths = copy_of(arena, level->widths, grid->height, sizeof(int32_t));
    read_contents(sheet);
    for (int32_t at = 0; at < area; at++)
        if (at % grid->width >= level->widths[at / grid->width]) sheet->contents[at] = sheet->air;
    sheet->first_contents = copy_of(arena, sheet->contents, area, sizeof(int32_t));
    for (int32_t column = 0; column < grid->width; column++)
        PUSH(arena, &sheet->columns, column);
    return sheet;
}

Cell editable_level_origin(const EditableLevel *sheet, Cell cell) {
    return (Cell){sheet->columns.items[min_int(cell.column, sheet->columns.count - 1)], cell.row};
}

Cell editable_level_present(const EditableLevel *sheet, Cell origin) {
    Cell cell = {0, origin.row};
    FOR_EACH (const int32_t, column, &sheet->columns)
        cell.column += *column < origin.column;
    return cell;
}

int32_t editable_level_get(const EditableLevel *sheet, Cell cell) {
    return sheet->contents[grid_index(&sheet->original->grid, editable_level_origin(sheet, cell))];
}

bool editable_level_is_air(const EditableLevel *sheet, Cell cell) {
    const Grid *grid = &sheet->level.grid;
    return grid_holds(grid, cell) && !grid_at(grid, cell) &&
           sheet->stamps.items[editable_level_get(sheet, cell)].air;
}

void editable_level_put(EditableLevel *sheet, Cell cell, int32_t stamp) {
    Grid *grid = &sheet->level.grid;
    const Cell origin = editable_level_origin(sheet, cell);
    Tiles *tiles = &grid->tiles[grid_index(grid, cell)];
    *tiles =
        (Tiles)((*tiles & sheet->placed) | (sheet->stamps.items[stamp].tiles & ~sheet->placed));
    if (*tiles & TILE_SPAWN) grid->spawn = cell;
    sheet->contents[grid_index(&sheet->original->grid, origin)] = stamp;
    sheet->widths[cell.row] = max_int(sheet->widths[cell.row], origin.column + 1);
    sheet->level.widths[cell.row] = max_int(sheet->level.widths[cell.row], cell.column + 1);
}

void editable_level_delete_column(EditableLevel *sheet, int32_t column) {
    Grid *grid = &sheet->level.grid;
    for (int32_t at = 0, kept = 0; at < grid->width * grid->height; at++)
        if (at % grid->width != column) grid->tiles[kept++] = grid->tiles[at];
    for (int32_t row = 0; row < grid->height; row++)
        sheet->level.widths[row] -= column < sheet->level.widths[row];
    grid->spawn.column -= column < grid->spawn.column;
    sheet->columns.count = --grid->width;
    memmove(sheet->columns.items + column, sheet->columns.items + column + 1,
            (size_t)(grid->width - column) * sizeof(int32_t));
}

// A blank line of an indented grid may lack the indent.
static Slice missing_indent(const EditableLevel *sheet, size_t offset) {
    const Source *source = sheet->original->source;
    const Position first = source_position(source, level_row_start(sheet->original, 0)),
                   here = source_position(source, offset);
    const Slice indent =
        slice_between(source_line(source, first.line), 0, (size_t)first.column - 1);
    return here.column < first.column && slice_trim(indent).length == 0
               ? slice_from(indent, (size_t)here.column - 1)
               : slice_of("");
}

// A cell that goes takes with it what separates it from the next, or else from the one before.
static void edit_row(Arena *arena, const EditableLevel *sheet, int32_t row, const Ranges *ranges,
                     Edits *edits) {
    const int32_t start = grid_index(&sheet->original->grid, (Cell){0, row}), count = ranges->count;
    const Range *cells = ranges->items;
    const size_t end = count > 0 ? LAST(ranges).end : level_row_start(sheet->original, row);
    const Slice glue = count > 1 ? written_at(sheet, (Range){cells[0].end, cells[1].start})
                                 : sheet->level.settings->separator;
    Buffer added = {.arena = arena};
    int32_t next = 0; // the first of the written cells that is not yet dealt with
    FOR_EACH (const int32_t, column, &sheet->columns) {
        if (*column >= sheet->widths[row]) break;
        const Slice text = sheet->stamps.items[sheet->contents[start + *column]].written;
        if (*column >= count) {
            buffer_add(&added, next == 0 && added.length == 0 ? missing_indent(sheet, end) : glue);
            buffer_add(&added, text);
            continue;
        }
        if (next < *column)
            PUSH(arena, edits,
                 (Edit){{ITEM(ranges, next).start, ITEM(ranges, *column).start}, slice_of("")});
        if (sheet->contents[start + *column] != sheet->first_contents[start + *column])
            PUSH(arena, edits, (Edit){ITEM(ranges, *column), text});
        next = *column + 1;
    }
    if (next < count || added.length > 0)
        PUSH(arena, edits,
             (Edit){{next > 0 ? cells[next - 1].end : (count > 0 ? cells[0].start : end), end},
                    buffer_slice(&added)});
}

Edits editable_level_edits(Arena *arena, const EditableLevel *sheet) {
    Edits edits = {0};
    Ranges ranges = {0};
    Slices tokens = {0};
    for (int32_t row = 0; row < sheet->level.grid.height; row++) {
        split_row(arena, sheet->original, row, &ranges, &tokens);
        edit_row(arena, sheet, row, &ranges, &edits);
    }
    return edits;
}
