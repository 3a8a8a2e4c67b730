// Cells are numbers, so none holds a separator or a line break, and quotes need only be dropped.
//
// A blank cell is empty. Some editors end each row with a separator, and spreadsheets add blank
// columns and rows, so blanks at the right and the bottom may be cells or not: a sheet has a least
// and a greatest size, and the level's other layers decide.
#include "level/csv/csv_sheet.h"

#include <math.h>

#include "base/number.h"
#include "base/utf8.h"
#include "level/rows/row.h"

static const char BLANKS[] = " \t\"";

// Takes the next line that is not blank. It may end in CR, LF or both.
static bool next_row(Slice *rest, Slice *row) {
    while (rest->length > 0) {
        size_t end = 0;
        while (end < rest->length && rest->bytes[end] != '\n' && rest->bytes[end] != '\r')
            end++;

        *row = slice_between(*rest, 0, end);
        *rest = slice_from(*rest, end < rest->length ? end + 1 : end);
        if (row_drop_leading(*row, " ").length > 0) return true;
    }
    return false;
}

// A spreadsheet saves with the separator of its user's country, whatever the file had before.
static Slice separator_of(const Settings *settings, Slice row) {
    if (slice_contains(row, ";")) return slice_of(";");

    const Slice chosen = settings->separator;
    if (chosen.length > 0 && slice_find(row, 0, chosen) < row.length) return chosen;
    return slice_of(slice_contains(row, ",") ? "," : "\t");
}

static Slice unquoted(Slice cell) {
    return row_drop_trailing(row_drop_leading(cell, BLANKS), BLANKS);
}

// Tiled writes a tile's flips in the top four bits of its number, which may then look negative.
static bool read_tile(Slice cell, int32_t *tile) {
    enum { ID_BITS = 0x0fffffff, LARGEST_FLIPPED_ID = 0x00ffffff };
    double number = CSV_EMPTY;
    if (cell.length > 0 && !slice_to_real(cell, &number)) return false;
    if (number != floor(number) || number < INT32_MIN || number > UINT32_MAX) return false;

    *tile = number == CSV_EMPTY ? CSV_EMPTY : (int32_t)((int64_t)number & ID_BITS);
    return *tile == number || *tile <= LARGEST_FLIPPED_ID;
}

static bool read_cell(MapFiles *files, const MapFile *file, Slice cell, int32_t *tile) {
    if (read_tile(unquoted(cell), tile)) return true;

    Problem *problem = map_files_fail(files, file, source_range(file->source, cell),
                                      "%s is not a tile's number", utf8_quote(files->arena, cell));
    problem->help = "a layer holds whole numbers from 0, with -1 or nothing in an empty "
                    "cell, and has no heading";
    return false;
}

// A title or a note is named as such, before it can be taken for a row that is the wrong size.
static bool starts_with_tile(MapFiles *files, const MapFile *file, Slice row, Slice separator) {
    Slice cell = {0};
    row_next_cell(&row, separator, &cell);
    return read_cell(files, file, cell, &(int32_t){0});
}

typedef struct {
    int32_t written; // up to the last cell that is not blank
    int32_t all;
} RowWidth;

// With the usual separators, the cells need not be taken apart to be counted.
static RowWidth count_separators(Slice row, char separator) {
    RowWidth width = {.all = 1};
    for (size_t i = 0; i < row.length; i++) {
        const char byte = row.bytes[i];
        if (byte == separator)
            width.all++;
        else if (byte != ' ' && byte != '\t' && byte != '"')
            width.written = width.all;
    }
    return width;
}

static RowWidth width_of(Slice row, Slice separator) {
    if (separator.length == 1 && separator.bytes[0] != ' ')
        return count_separators(row, separator.bytes[0]);

    RowWidth width = {0};
    Slice rest = row;
    for (Slice cell; row_next_cell(&rest, separator, &cell);) {
        width.all++;
        if (unquoted(cell).length > 0) width.written = width.all;
    }

    // After a last separator there is one more blank cell.
    width.all += slice_ends_with(row, separator);
    return width;
}

static bool check_rows(MapFiles *files, const MapFile *file, const CsvSheet *sheet) {
    for (int32_t i = 0; i < sheet->height; i++) {
        const Slice row = sheet->rows.items[i];
        const int32_t width = width_of(row, sheet->separator).all;
        if (width >= sheet->width) continue;

        Problem *problem = map_files_fail(files, file, source_range(file->source, row),
                                          "this row has %d cell%s, but another has %d", width,
                                          plural(width), sheet->width);
        problem->help = "give every row the same cells, with -1 for an empty one, and remove any "
                        "title or note";
        return false;
    }
    return true;
}

bool csv_sheet_read(MapFiles *files, const MapFile *file, CsvSheet *sheet) {
    *sheet = (CsvSheet){.most_width = INT32_MAX};
    Slice rest = file->source->text;
    for (Slice row; next_row(&rest, &row);) {
        // This line tells Excel the separator.
        if (sheet->rows.count == 0 && slice_starts_with(unquoted(row), "sep=")) continue;
        if (sheet->rows.count == 0) sheet->separator = separator_of(files->settings, row);
        if (!starts_with_tile(files, file, row, sheet->separator)) return false;
        PUSH(files->arena, &sheet->rows, row);

        const RowWidth width = width_of(row, sheet->separator);
        sheet->width = max_int(sheet->width, width.written);
        sheet->most_width = min_int(sheet->most_width, width.all);
        if (width.written > 0) sheet->height = sheet->rows.count;

        if (sheet->rows.count > MAX_ROWS || (int64_t)sheet->width * sheet->height > MAX_CELLS) {
            map_files_fail(files, file, source_range(file->source, row),
                           "the layer is past the limit of 4,096 rows or 4 million cells");
            return false;
        }
    }

    if (sheet->rows.count == 0) {
        map_files_fail(files, file, (Range){0}, "this layer has no rows");
        return false;
    }
    if (sheet->most_width >= sheet->width) return true;

    sheet->most_width = sheet->width;
    return check_rows(files, file, sheet);
}

int32_t *csv_sheet_tiles(MapFiles *files, const MapFile *file, const CsvSheet *sheet, int32_t width,
                         int32_t height) {
    assert(height <= sheet->rows.count);
    int32_t *tiles = NEW_ARRAY(files->arena, int32_t, (int64_t)width * height);

    int32_t *tile = tiles;
    for (int32_t row = 0; row < height; row++) {
        Slice rest = sheet->rows.items[row];
        for (int32_t column = 0; column < width; column++) {
            Slice cell = {0};
            row_next_cell(&rest, sheet->separator, &cell);
            if (!read_cell(files, file, cell, tile++)) return NULL;
        }
    }
    return tiles;
}

Slice csv_sheet_cell(const CsvSheet *sheet, Cell cell) {
    Slice rest = ITEM(&sheet->rows, cell.row);
    Slice written = {0};
    for (int32_t column = 0; column <= cell.column; column++)
        row_next_cell(&rest, sheet->separator, &written);
    return written;
}
