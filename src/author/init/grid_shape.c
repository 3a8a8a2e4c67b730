// A level is coherent: most cells are like the one to their left or the one above. Prose, code and
// figures are not, or else they are full of words. The grid is judged as a whole, since a row of a
// sparse level may be blank, short, or one lone letter.
#include "author/init/grid_shape.h"

#include "base/number.h"
#include "base/utf8.h"
#include "level/rows/row.h"

enum { LEAST_WIDTH = 5, LEAST_FLOOR = 4, MOST_CHARACTERS = 80 };

// The letters that follow two other letters, all three different. Words have many, and tiles few.
static int32_t count_spelling(Slice line) {
    int32_t count = 0;
    int32_t last = 0, before_last = 0; // 0 unless it is a letter
    while (line.length > 0) {
        const int32_t code_point = utf8_next(&line);
        const int32_t letter = code_point > 0 && utf8_is_letter(code_point) ? code_point : 0;
        count += letter && last && before_last && letter != last && letter != before_last &&
                 last != before_last;
        before_last = last;
        last = letter;
    }
    return count;
}

bool grid_shape_is_prose(Slice line) {
    int64_t marks = 0;
    for (Slice rest = line; rest.length > 0;)
        marks += utf8_next(&rest) > ' ';
    const int64_t spelling = count_spelling(line);
    return spelling > 0 && 6 * spelling >= marks;
}

static bool is_whole_number(Slice cell) {
    if (slice_starts_with(cell, "-")) cell = slice_from(cell, 1);
    return cell.length > 0 && row_drop_leading(cell, "0123456789").length == 0;
}

// Spaces and bars are drawn as tiles too, so between them only numbers count, or single characters
// that are evenly spaced.
static bool is_separated(Slice row, const char *separator) {
    const bool may_be_tile = strchr(" |", separator[0]) != NULL;
    int32_t cells = 0, numbers = 0, filled = 0;
    size_t longest = 0; // of the cells that are no numbers

    Slice rest = row;
    for (Slice cell; row_next_cell(&rest, slice_of(separator), &cell); cells++) {
        numbers += is_whole_number(cell);
        filled += cell.length > 0;
        if (!is_whole_number(cell) && cell.length > longest) longest = cell.length;
    }

    if (cells < LEAST_FLOOR) return false;
    if (!may_be_tile) return longest <= 3;
    const bool evenly_spaced = longest == 1 && slice_trim(row).length + 1 == 2 * (size_t)cells;
    return numbers == cells || (evenly_spaced && filled == cells);
}

static const char *separator_of(const Slices *rows) {
    static const char *const SEPARATORS[] = {",", "\t", ";", " ", "|"};
    for (int32_t i = 0; i < COUNT_OF(SEPARATORS); i++) {
        int32_t separated = 0, others = 0;
        FOR_EACH (const Slice, row, rows) {
            if (slice_trim(*row).length == 0) continue;
            if (is_separated(*row, SEPARATORS[i]))
                separated++;
            else if (10 * ++others > rows->count)
                break;
        }
        if (separated >= 2 && 10 * others <= rows->count) return SEPARATORS[i];
    }
    return "";
}

typedef struct {
    int32_t width;
    int32_t filled_rows;
    int32_t even_rows;    // as wide as the one before
    int32_t changed_rows; // not the same as the one before
    int32_t floor;        // the longest run of cells that are not air
    int32_t footing;      // the most such cells in one of the last two rows
    int64_t marks;        // the cells that are not spaces
    int64_t coherent_cells, coherent_marks;
    int64_t spelling;
} Measures;

static void measure_row(Measures *measures, const Slices *above, const Slices *row, Slice air,
                        bool is_low) {
    int32_t run = 0, ground = 0;
    for (int32_t i = 0; i < row->count; i++) {
        const Slice cell = row->items[i];
        const bool coherent = (i > 0 && slice_equals(cell, row->items[i - 1])) ||
                              (i < above->count && slice_equals(cell, above->items[i]));
        const bool is_mark = !slice_is(cell, " ");
        measures->marks += is_mark;
        measures->coherent_cells += coherent;
        measures->coherent_marks += coherent && is_mark;

        const bool is_ground = is_mark && !slice_equals(cell, air);
        run = is_ground ? run + 1 : 0;
        ground += is_ground;
        measures->floor = max_int(measures->floor, run);
    }

    if (is_low) measures->footing = max_int(measures->footing, ground);
    measures->width = max_int(measures->width, row->count);
    measures->even_rows += row->count == above->count;
    measures->filled_rows++;
}

static Measures measure(Arena *arena, const Slices *rows, const char *separator, Slice air) {
    Measures measures = {0};
    Slices above = {0}, cells = {0};
    Slice previous = slice_of("");

    for (int32_t i = 0; i < rows->count; i++) {
        const Slice row = rows->items[i];
        if (row.length == 0) continue;

        cells.count = 0;
        for (Slice rest = row, cell; row_next_cell(&rest, slice_of(separator), &cell);)
            PUSH(arena, &cells, cell);
        measure_row(&measures, &above, &cells, air, i + 2 >= rows->count);
        measures.changed_rows += previous.length > 0 && !slice_equals(row, previous);
        measures.spelling += count_spelling(row);

        const Slices spare = above;
        above = cells;
        cells = spare;
        previous = row;
    }
    return measures;
}

static int64_t count_of(const TokenTally *tally, const char *token) {
    const TokenCount *found = token_tally_find(tally, token);
    return found ? found->count : 0;
}

// Lettering and diagrams are drawn in strokes.
static bool is_line_art(const TokenTally *tally, int64_t marks) {
    const int64_t upright = count_of(tally, "|") + count_of(tally, "│");
    const int64_t slanted = count_of(tally, "/") + count_of(tally, "\\");
    const int64_t corners = count_of(tally, "+") + count_of(tally, "┌");
    const int64_t level = count_of(tally, "_") + count_of(tally, "-") + count_of(tally, "─");
    return 10 * (upright + slanted) >= marks && level > 0 &&
           10 * (upright + slanted + corners + level) >= 7 * marks;
}

static bool is_possible(const GridShape *shape, const Measures *measures) {
    const TokenTally *tally = &shape->tally;
    if (measures->changed_rows == 0 || measures->width < LEAST_WIDTH || tally->tokens.count < 2)
        return false;
    if (3 * measures->coherent_cells < tally->cells) return false;
    if (*shape->separator) return 4 * measures->even_rows >= 3 * (measures->filled_rows - 1);

    // Tiles may be letters that happen to spell, but then they fill a rectangle.
    const bool is_block = measures->marks == tally->cells && measures->filled_rows >= LEAST_WIDTH &&
                          measures->even_rows == measures->filled_rows - 1;
    const bool is_wordy = 12 * measures->spelling > measures->marks;
    return tally->tokens.count <= MOST_CHARACTERS && (is_block || !is_wordy) &&
           3 * measures->coherent_marks >= measures->marks;
}

static bool has_rare_token(const TokenTally *tally) {
    FOR_EACH (const TokenCount, token, &tally->tokens)
        if (token->count == 1) return true;
    return false;
}

static Likelihood judge(const GridShape *shape, const Measures *measures, const TokenCount *air) {
    if (!is_possible(shape, measures)) return SHAPE_NONE;

    const TokenTally *tally = &shape->tally;
    const bool may_be_ragged = air && slice_is(air->token, " ");
    const bool is_even = 3 * measures->even_rows >= 2 * (measures->filled_rows - 1);
    const bool is_tall = measures->filled_rows >= 3 || (air && has_rare_token(tally));
    if (!is_tall || !(is_even || may_be_ragged) || measures->floor < LEAST_FLOOR ||
        2 * measures->coherent_marks < measures->marks || is_line_art(tally, measures->marks))
        return SHAPE_POSSIBLE;

    // Letters of a font and pieces of a puzzle have no spawn, and are narrow.
    enum { WIDEST_SPRITE = 16, LEAST_LEVEL = 8 };
    const bool is_wide = measures->width > WIDEST_SPRITE ||
                         (measures->width >= LEAST_LEVEL && has_rare_token(tally));
    const bool stands = 3 * measures->footing >= 2 * measures->width;
    return air && is_wide && stands ? SHAPE_GROUNDED : SHAPE_LIKELY;
}

GridShape grid_shape_of(Arena *arena, const Slices *rows, const char *separator) {
    GridShape shape = {.separator = separator ? separator : separator_of(rows),
                       .height = rows->count};
    shape.tally = token_tally_of(arena, rows, shape.separator);
    if (shape.tally.tokens.count == 0) return shape;

    const TokenCount *air = token_tally_air(&shape.tally);
    const Slice background = air ? air->token : shape.tally.tokens.items[0].token;
    const Measures measures = measure(arena, rows, shape.separator, background);
    shape.width = measures.width;
    shape.likelihood = judge(&shape, &measures, air);
    return shape;
}
