// Only literals can be levels, so the code is cut into comments, strings, lists of numbers, names
// and signs, by rules that most languages share. Strings or lists that follow each other make a run
// of rows. Each open bracket remembers the name that it was given, since `LEVELS = [[...], [...]]`
// says what its items are.
#include "author/init/code_grids.h"

#include <ctype.h>

#include "base/passage.h"
#include "level/rows/row.h"

typedef struct {
    const char *suffixes;
    const char *line_comment, *block_opener, *block_closer; // the last two may be NULL
    const char *comment_pattern;
    bool long_brackets; // [[ and ]] hold a string
} Language;

// The last is also for data that is written like code.
static const Language LANGUAGES[] = {
    {.suffixes = ".py .pyw .gd .rb .nim .cr .jl .coffee .yaml .yml .toml ",
     .line_comment = "#",
     .comment_pattern = "#.*"},
    {.suffixes = ".lua .p8 ",
     .line_comment = "--",
     .block_opener = "--[[",
     .block_closer = "]]",
     .comment_pattern = "--\\[\\[(?s:.*?)\\]\\]|--.*",
     .long_brackets = true},
    {.suffixes = ".js .mjs .cjs .jsx .ts .tsx .html .htm .cs .c .h .cc .cpp .hpp .rs .go .java .kt "
                 ".swift .dart .hx .zig .odin .ino .pde .php .scala .as .gml ",
     .line_comment = "//",
     .block_opener = "/*",
     .block_closer = "*/",
     .comment_pattern = "//.*|/\\*(?s:.*?)\\*/"},
};

static const Language *language_of(const char *path) {
    int32_t index = 0;
    while (index + 1 < COUNT_OF(LANGUAGES) &&
           !name_hints_has_suffix(path, LANGUAGES[index].suffixes))
        index++;
    return &LANGUAGES[index];
}

bool code_grids_is_code(const char *path) {
    return name_hints_has_suffix(path, language_of(path)->suffixes) &&
           !name_hints_has_suffix(path, ".yaml .yml ");
}

const char *code_grids_comment_pattern(const char *path) {
    return language_of(path)->comment_pattern;
}

// What is known inside one pair of brackets.
typedef struct {
    Slice name; // that the bracket was given
    NameHint hint;
    Slice last_word;
    Slice assigned; // the name before the last `=` or `:`, until its value ends
} Frame;

typedef struct {
    Arena *arena;
    const Source *source;
    const Language *language;
    size_t at;
    VEC(Frame) frames; // never empty
    bool starts_line;
    SightedGrid run; // of `rows`, if there are any
    Slices rows;
    SightedGrids sightings;
} Scanner;

static Slice rest_of(const Scanner *scanner) {
    return slice_from(scanner->source->text, scanner->at);
}

static NameHint hint_within(const Frame *frame, Slice name) {
    const NameHint own = name_hints_of(name);
    return own == HINT_NONE ? frame->hint : own;
}

static SightedGrid begin_sighting(const Scanner *scanner, Form form, size_t end) {
    const Frame *frame = &LAST(&scanner->frames);
    return (SightedGrid){.form = form,
                         .range = {.start = scanner->at, .end = end},
                         .name = frame->assigned.length > 0 ? frame->assigned : frame->name,
                         .hint = hint_within(frame, frame->assigned)};
}

static void add_sighting(Scanner *scanner, SightedGrid sighting, const Slices *rows) {
    if (rows->count < 2) return;

    const bool of_numbers = sighting.form == FORM_NESTED || sighting.form == FORM_LINES;
    sighting.shape = grid_shape_of(scanner->arena, rows, of_numbers ? "," : NULL);

    // A small level may have no shape to speak of, and be known only by the levels beside it.
    const bool is_among_levels = !of_numbers && sighting.hint == HINT_LEVEL;
    if (sighting.shape.likelihood != SHAPE_NONE || is_among_levels)
        PUSH(scanner->arena, &scanner->sightings, sighting);
}

static void end_run(Scanner *scanner) {
    add_sighting(scanner, scanner->run, &scanner->rows);
    scanner->rows.count = 0;
}

static void add_to_run(Scanner *scanner, SightedGrid one_row, Slice row) {
    if (scanner->run.form != one_row.form) end_run(scanner);
    if (scanner->rows.count == 0) scanner->run = one_row;
    scanner->run.range.end = one_row.range.end;
    PUSH(scanner->arena, &scanner->rows, row);
}

// The lines of a text, without the blank ones at its ends or the indent that all share.
static Slices lines_of(Arena *arena, Slice text) {
    Slices lines = {0};
    size_t indent = SIZE_MAX;
    for (Slice line; slice_next_line(&text, &line);) {
        const size_t own = line.length - row_drop_leading(line, " \t").length;
        if (own < line.length && own < indent) indent = own;
        if (own < line.length || lines.count > 0) PUSH(arena, &lines, line);
    }

    while (lines.count > 0 && slice_trim(LAST(&lines)).length == 0)
        lines.count--;
    FOR_EACH (Slice, line, &lines)
        *line = slice_from(*line, indent < line->length ? indent : line->length);
    return lines;
}

static bool scan_comment(Scanner *scanner) {
    const Language *language = scanner->language;
    const Slice rest = rest_of(scanner);

    if (language->block_opener && slice_starts_with(rest, language->block_opener)) {
        const Slice closer = slice_of(language->block_closer);
        const size_t end = slice_find(rest, strlen(language->block_opener), closer);
        scanner->at += end < rest.length ? end + closer.length : end;
        return true;
    }
    if (!slice_starts_with(rest, language->line_comment)) return false;
    scanner->at += slice_find(rest, 0, slice_of("\n"));
    return true;
}

typedef struct {
    const char *opener, *closer;
    bool spans_lines;
} Quotes;

// NULL if no string starts here.
static const Quotes *quotes_at(const Scanner *scanner) {
    static const Quotes QUOTES[] = {
        {.opener = "\"\"\"", .closer = "\"\"\"", .spans_lines = true},
        {.opener = "'''", .closer = "'''", .spans_lines = true},
        {.opener = "`", .closer = "`", .spans_lines = true},
        {.opener = "[[", .closer = "]]", .spans_lines = true},
        {.opener = "R\"(", .closer = ")\"", .spans_lines = true},
        {.opener = "r#\"", .closer = "\"#", .spans_lines = true},
        {.opener = "@\"", .closer = "\"", .spans_lines = true},
        {.opener = "\"", .closer = "\"", .spans_lines = true}, // if it ends its line
        {.opener = "\"", .closer = "\""},
        {.opener = "'", .closer = "'"},
    };

    const Slice rest = rest_of(scanner);
    if (!strchr("\"'`[Rr@", rest.bytes[0])) return NULL;
    for (int32_t i = 0; i < COUNT_OF(QUOTES); i++) {
        const Quotes *quotes = &QUOTES[i];
        if (!slice_starts_with(rest, quotes->opener)) continue;
        if (quotes->opener[0] == '[' && !scanner->language->long_brackets) continue;

        const bool must_end_line = quotes->spans_lines && strcmp(quotes->opener, "\"") == 0;
        if (must_end_line &&
            !slice_starts_with(row_drop_leading(slice_from(rest, 1), " \\\r"), "\n"))
            continue;
        return quotes;
    }
    return NULL;
}

// Where the closing quotes stand; or else the end of the line, or of the text.
static size_t string_end(Slice text, const Quotes *quotes) {
    size_t at = strlen(quotes->opener);
    while (at < text.length && !slice_starts_with(slice_from(text, at), quotes->closer)) {
        if (text.bytes[at] == '\n' && !quotes->spans_lines) break;
        at += text.bytes[at] == '\\' && at + 1 < text.length ? 2 : 1;
    }
    return at;
}

static bool scan_string(Scanner *scanner) {
    const Quotes *quotes = quotes_at(scanner);
    if (!quotes) return false;

    const Slice rest = rest_of(scanner);
    const size_t end = string_end(rest, quotes);
    if (!slice_starts_with(slice_from(rest, end), quotes->closer)) {
        // A lone `'` is an apostrophe, or marks a lifetime in Rust.
        const bool is_lone = quotes->opener[0] == '\'' && !memchr(rest.bytes + 1, '\'', end - 1);
        scanner->at += is_lone ? 1 : end;
        return true;
    }

    const Range inside = {.start = scanner->at + strlen(quotes->opener), .end = scanner->at + end};
    bool folded = false;
    const Slice text =
        passage_unquote(scanner->arena, scanner->source, inside, QUOTING_CODE, &folded).text;
    SightedGrid sighting =
        begin_sighting(scanner, FORM_STRINGS, inside.end + strlen(quotes->closer));
    sighting.opener = quotes->opener;
    sighting.closer = quotes->closer;

    const Slice row = row_drop_trailing(text, "\r\n");
    if (slice_contains(row, "\n")) {
        end_run(scanner);
        sighting.form = FORM_BLOCK;
        const Slices lines = lines_of(scanner->arena, text);
        add_sighting(scanner, sighting, &lines);
    } else if (row.length > 0 && strlen(quotes->opener) == 1) {
        add_to_run(scanner, sighting, row);
    }

    LAST(&scanner->frames).last_word = row; // it may be a key
    scanner->at = sighting.range.end;
    return true;
}

static bool scan_numbers(Scanner *scanner) {
    const Slice rest = rest_of(scanner);
    if (!strchr("[{(", rest.bytes[0])) return false;

    const Slice after = row_drop_leading(slice_from(rest, 1), "-0123456789, \t\r\n");
    const Slice inside = slice_between(rest, 1, rest.length - after.length);
    if (after.length == 0 || !strchr("]})", after.bytes[0]) || !slice_contains(inside, ","))
        return false;

    SightedGrid sighting = begin_sighting(scanner, FORM_NESTED, scanner->at + inside.length + 2);
    const Slices lines = lines_of(scanner->arena, inside);
    if (lines.count == 1) {
        add_to_run(scanner, sighting, lines.items[0]);
    } else {
        end_run(scanner);
        sighting.form = FORM_LINES;
        if (lines.count > 2) add_sighting(scanner, sighting, &lines);
    }
    scanner->at = sighting.range.end;
    return true;
}

static bool scan_word(Scanner *scanner) {
    const Slice rest = rest_of(scanner);
    size_t length = 0;
    while (length < rest.length && (isalnum((uint8_t)rest.bytes[length]) ||
                                    rest.bytes[length] == '_' || rest.bytes[length] & 0x80))
        length++;
    if (length == 0) return false;

    Frame *frame = &LAST(&scanner->frames);
    if (scanner->starts_line) frame->assigned = slice_of("");
    frame->last_word = slice_between(rest, 0, length);
    scanner->at += length;
    return true;
}

static void scan_sign(Scanner *scanner) {
    const char sign = scanner->source->text.bytes[scanner->at++];
    if (strchr("[]{}();=:", sign)) end_run(scanner);

    Frame *frame = &LAST(&scanner->frames);
    if (strchr("=:", sign)) {
        // In `level: List = ...`, the first name counts.
        if (frame->assigned.length == 0) frame->assigned = frame->last_word;
    } else if (strchr(",;", sign)) {
        frame->assigned = frame->last_word = slice_of("");
    } else if (strchr("[{(", sign)) {
        // A call may say what it is given, as `addLevel([...])` does.
        Frame inner = {.name = frame->assigned,
                       .hint = hint_within(frame, frame->assigned),
                       .last_word = slice_of(""),
                       .assigned = slice_of("")};
        if (sign == '(') inner.hint = hint_within(&inner, frame->last_word);
        PUSH(scanner->arena, &scanner->frames, inner);
    } else if (strchr("]})", sign) && scanner->frames.count > 1) {
        scanner->frames.count--;
    }
}

SightedGrids code_grids_find(Arena *arena, const Source *source) {
    Scanner scanner = {.arena = arena, .source = source, .language = language_of(source->path)};
    const Slice none = slice_of("");
    const Frame file = {.name = none,
                        .hint = name_hints_of_path(arena, source->path),
                        .last_word = none,
                        .assigned = none};
    PUSH(arena, &scanner.frames, file);

    while (scanner.at < source->text.length) {
        const char byte = source->text.bytes[scanner.at];
        if (isspace((uint8_t)byte)) {
            scanner.starts_line |= byte == '\n';
            scanner.at++;
            continue;
        }

        if (!scan_comment(&scanner) && !scan_string(&scanner) && !scan_numbers(&scanner) &&
            !scan_word(&scanner))
            scan_sign(&scanner);
        scanner.starts_line = false;
    }
    end_run(&scanner);
    return scanner.sightings;
}
