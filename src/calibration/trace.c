// The header is the first row that names the three columns, and its separator is the file's. Each
// row after it is a tick, so a row that cannot be read is an error and is never passed over: all
// that follows it would be a tick early.
#include "calibration/trace.h"

#include <ctype.h>
#include <math.h>

#include "base/utf8.h"
#include "calibration/sheet_rows.h"
#include "engine/script.h"

typedef enum { COLUMN_BUTTONS, COLUMN_X, COLUMN_Y, COLUMN_COUNT } Column;

static const char *const COLUMN_NAMES[COLUMN_COUNT] = {"buttons", "x", "y"};
static const char HEADER_HELP[] = "start the file with a row such as `buttons,x,y`";

enum { MOST_ROWS_ABOVE_HEADER = 20 };
#define FARTHEST 1e9

typedef struct {
    Arena *arena;
    const Source *source;
    Problem *problem;
    Slice rest;
    char separator;
    Slices header, row;
    const char *header_fault;
    int32_t columns[COLUMN_COUNT]; // the index of each in a row, or -1
    Slice with_point, with_comma;  // a number with each decimal mark; empty until there is one
} Sheet;

static bool fail(Sheet *sheet, Slice at, const char *message, const char *help) {
    *sheet->problem =
        (Problem){.range = source_range(sheet->source, at), .message = message, .help = help};
    return false;
}

static bool names_column(Slice field, Column column) {
    // A unit may follow, as in `x (px)`.
    const size_t unit = slice_find(field, 0, slice_of("("));
    return slice_is_caseless(utf8_trim(slice_between(field, 0, unit)), COLUMN_NAMES[column]);
}

// Returns how many of the columns the header has.
static int32_t find_columns(Sheet *sheet) {
    int32_t found = 0;
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        sheet->columns[column] = -1;
        for (int32_t i = sheet->header.count - 1; i >= 0; i--)
            if (names_column(sheet->header.items[i], column)) sheet->columns[column] = i;
        found += sheet->columns[column] >= 0;
    }
    return found;
}

static bool check_columns(Sheet *sheet) {
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        const char *name = COLUMN_NAMES[column];
        if (sheet->columns[column] < 0)
            return fail(sheet, sheet->header.items[0],
                        text_format(sheet->arena, "the header has no column `%s`", name),
                        HEADER_HELP);

        for (int32_t i = sheet->columns[column] + 1; i < sheet->header.count; i++)
            if (names_column(sheet->header.items[i], column))
                return fail(sheet, sheet->header.items[i],
                            text_format(sheet->arena, "a second column is called `%s`", name),
                            "rename the one that is not the player's");
    }
    return true;
}

// Takes the row and the separator that give the most columns, so that a title may come first.
static bool read_header(Sheet *sheet) {
    const Sheet start = *sheet;
    int32_t most = 0;
    for (const char *separator = ",\t;|"; *separator; separator++) {
        Sheet trial = start;
        trial.separator = *separator;
        for (int32_t row = 0; row <= MOST_ROWS_ABOVE_HEADER && trial.rest.length > 0; row++) {
            trial.header = (Slices){0};
            trial.header_fault =
                sheet_rows_next(trial.arena, &trial.rest, trial.separator, &trial.header);
            const int32_t found = find_columns(&trial);
            if (found > most) *sheet = trial;
            most = max_int(most, found);
        }
    }

    if (sheet->header_fault) return fail(sheet, LAST(&sheet->header), sheet->header_fault, NULL);
    if (most > 0) return check_columns(sheet);
    return fail(sheet, source_line(sheet->source, 1),
                "no header names the columns `buttons`, `x` and `y`, split by commas, semicolons "
                "or tabs",
                HEADER_HELP);
}

static bool read_buttons(Sheet *sheet, Slice field, Buttons *buttons) {
    if (slice_is(field, ".")) return true;

    for (size_t i = 0; i < field.length; i++) {
        const char letter = (char)toupper((uint8_t)field.bytes[i]);
        Buttons button = 0;
        if (script_parse_letters((Slice){.bytes = &letter, .length = 1}, &button) &&
            (button & ENGINE_BUTTONS))
            *buttons |= button;
        else if (!strchr(" +", field.bytes[i]))
            return fail(sheet, field,
                        text_format(sheet->arena, "%s has a button other than L, R, U, V, J or D",
                                    utf8_quote(sheet->arena, field)),
                        "write the letters of the buttons held, such as `RJ`, or a dot for none");
    }
    return true;
}

// Where both marks are used, one groups thousands, and `1,234` could be either.
static bool check_decimal_mark(Sheet *sheet, Slice field) {
    if (slice_contains(field, ".")) sheet->with_point = field;
    if (slice_contains(field, ",")) sheet->with_comma = field;
    if (sheet->with_point.length == 0 || sheet->with_comma.length == 0) return true;

    return fail(sheet, field,
                text_format(sheet->arena, "the positions have both a point, in %s, and a comma",
                            utf8_quote(sheet->arena, sheet->with_point)),
                "write all numbers with one decimal mark, and do not group thousands");
}

static bool read_position(Sheet *sheet, Column column, double *value) {
    const Slice field = sheet->row.items[sheet->columns[column]];
    char *digits = slice_copy(sheet->arena, field);
    char *comma = strchr(digits, ',');
    if (comma) *comma = '.';

    const bool is_number = slice_to_real(slice_of(digits), value) && fabs(*value) <= FARTHEST;
    const bool is_grouped = comma && slice_contains(field, ".");
    if (is_number || is_grouped) return check_decimal_mark(sheet, field);

    const char *shown = field.length > 0 ? utf8_quote(sheet->arena, field) : "empty";
    return fail(sheet, field,
                text_format(sheet->arena, "`%s` is %s, which is not a position",
                            COLUMN_NAMES[column], shown),
                "write a plain number of pixels, such as 24 or 130.5");
}

// How many fields there are, without the empty ones at the end.
static int32_t filled_width(const Slices *row) {
    int32_t width = row->count;
    while (width > 0 && row->items[width - 1].length == 0)
        width--;
    return width;
}

static bool read_tick(Sheet *sheet, TraceTick *tick) {
    const Slices *row = &sheet->row;
    if (filled_width(row) > sheet->header.count)
        return fail(sheet, row->items[sheet->header.count],
                    text_format(sheet->arena, "this row has %d fields, and the header has %d",
                                filled_width(row), sheet->header.count),
                    "if numbers have decimal commas, split the fields by semicolons or tabs");
    for (Column column = 0; column < COLUMN_COUNT; column++)
        if (sheet->columns[column] >= row->count)
            return fail(sheet, LAST(row),
                        text_format(sheet->arena, "this row ends before its column `%s`",
                                    COLUMN_NAMES[column]),
                        "each row is one tick, with the buttons, x and y");

    tick->line =
        source_position(sheet->source, source_range(sheet->source, row->items[0]).start).line;
    return read_buttons(sheet, row->items[sheet->columns[COLUMN_BUTTONS]], &tick->buttons) &&
           read_position(sheet, COLUMN_X, &tick->x) && read_position(sheet, COLUMN_Y, &tick->y);
}

bool trace_parse(Arena *arena, const Source *source, Trace *trace, Problem *problem) {
    Sheet sheet = {.arena = arena, .source = source, .problem = problem, .rest = source->text};
    *trace = (Trace){.name = source->path};
    if (!source_check(arena, source, problem) || !read_header(&sheet)) return false;

    while (sheet.rest.length > 0) {
        const char *fault = sheet_rows_next(arena, &sheet.rest, sheet.separator, &sheet.row);
        if (fault) return fail(&sheet, LAST(&sheet.row), fault, NULL);
        if (filled_width(&sheet.row) == 0) continue;
        if (trace->ticks.count == MAX_TRACE_TICKS)
            return fail(&sheet, sheet.row.items[0], "the trace is past the limit of 100,000 ticks",
                        "a minute of play is plenty: cut off the end");

        TraceTick tick = {0};
        if (!read_tick(&sheet, &tick)) return false;
        PUSH(arena, &trace->ticks, tick);
    }

    return trace->ticks.count > 0 ||
           fail(&sheet, sheet.header.items[0], "the trace has a header, but no ticks",
                "add a row for each tick from the spawn");
}
