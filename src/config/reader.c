// Each message says what the value must be, and what was found in its place.
#include "config/reader.h"

#include <assert.h>
#include <math.h>

#include "base/utf8.h"

enum { MOST_PROBLEMS = 50, MOST_NAMES_LISTED = 48, MOST_BESIDE_GUESS = 20 };

Problem *reader_fail(Reader *reader, const Yaml *node, const char *format, ...) {
    // Past the limit the caller still gets a problem to add help to, which nobody sees.
    if (reader->problems.count >= MOST_PROBLEMS) return NEW(reader->arena, Problem);

    va_list arguments;
    va_start(arguments, format);
    const char *message = text_vformat(reader->arena, format, arguments);
    va_end(arguments);

    // A block runs on over many lines; its start is place enough.
    Range range = node->range;
    if (node->kind != YAML_SCALAR) range.end = range.start + 1;
    return source_add_problem(reader->arena, &reader->problems, range, "%s", message);
}

static const char *describe(const Reader *reader, const Yaml *node) {
    if (node->kind != YAML_SCALAR) return node->kind == YAML_LIST ? "a list" : "a mapping";
    return node->value.text.length > 0 ? utf8_quote(reader->arena, node->value.text) : "nothing";
}

void reader_unknown(Reader *reader, const Yaml *node, const char *what, const char *const *names,
                    int32_t count) {
    if (reader->problems.count >= MOST_PROBLEMS) return;

    const char *nearest = names_nearest(node->value.text, names, count);
    const char *guess = nearest ? text_format(reader->arena, "; did you mean `%s`?", nearest) : "";
    Problem *problem =
        reader_fail(reader, node, "unknown %s: %s%s", what, describe(reader, node), guess);

    if (slice_contains(node->value.text, NO_BREAK_SPACE))
        problem->help = "it holds a no-break space (U+00A0); type a plain space in its place";
    else if (count <= (nearest ? MOST_BESIDE_GUESS : MOST_NAMES_LISTED))
        problem->help =
            text_format(reader->arena, "it can be %s", names_list(reader->arena, names, count));
}

bool reader_map(Reader *reader, const Yaml *node, const char *what, const char *const *names,
                int32_t count) {
    if (yaml_is_null(node)) return true;
    if (node->kind != YAML_MAP) {
        reader_fail(reader, node, "%s must be a mapping such as {%s: ...}, not %s", what, names[0],
                    describe(reader, node));
        return false;
    }
    for (int32_t i = 0; i < node->items.count; i += 2) {
        const Yaml *key = node->items.items[i];
        const int32_t known = names_find(key->value.text, names, count);
        if (known < 0)
            reader_unknown(reader, key, text_format(reader->arena, "key in %s", what), names,
                           count);
        else if (yaml_repeated_key(node, names[known]) == key)
            reader_fail(reader, key, "`%s` is given twice in %s", names[known], what);
    }
    return true;
}

bool reader_require_keys(Reader *reader, const Yaml *map, const char *what,
                         const char *const *names, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        if (yaml_get(map, names[i])) continue;
        reader_fail(reader, map, "%s needs `%s`", what, names[i]);
        return false;
    }
    return true;
}

static bool parse_flag(const Yaml *node, double *value) {
    static const char *const WORDS[] = {"false", "true", "no", "yes", "off", "on"};
    for (int32_t word = 0; word < COUNT_OF(WORDS); word++) {
        if (!slice_is_caseless(node->value.text, WORDS[word])) continue;
        *value = word % 2; // they come in pairs: false, then true
        return true;
    }
    return false;
}

bool reader_says_none(const Yaml *node) {
    return slice_is_caseless(node->value.text, "none") ||
           (yaml_is_null(node) && node->value.text.length > 0);
}

static const char *describe_spec(Arena *arena, const NumberSpec *spec) {
    const char *none = spec->may_be_none ? ", or `none`" : "";
    if (spec->type == NUMBER_FLAG) return "true or false";
    if (spec->type == NUMBER_POSITIVE)
        return text_format(arena, "a number above 0 (%g to %g)%s", spec->low, spec->high, none);
    return text_format(arena, "a %snumber from %.10g to %.10g%s",
                       spec->type == NUMBER_WHOLE ? "whole " : "", spec->low, spec->high, none);
}

static bool parse_number(const Yaml *node, const NumberSpec *spec, double *number) {
    if (spec->type == NUMBER_FLAG) return parse_flag(node, number);
    if (spec->may_be_none && reader_says_none(node)) {
        *number = spec->none;
        return true;
    }

    if (!slice_to_real(node->value.text, number)) return false;
    if (spec->type == NUMBER_WHOLE && *number != floor(*number)) return false;
    return *number >= spec->low && *number <= spec->high;
}

bool reader_number(Reader *reader, const Yaml *node, const NumberSpec *spec, double *value) {
    assert(spec->low <= spec->high);
    if (!node) return false;

    double number = 0;
    if (!parse_number(node, spec, &number)) {
        reader_fail(reader, node, "`%s` must be %s, not %s", spec->name,
                    describe_spec(reader->arena, spec), describe(reader, node));
        return false;
    }
    *value = number;
    return true;
}

bool reader_text(Reader *reader, const Yaml *node, const char *what, Slice *text) {
    if (!node) return false;

    // The escape \0 would cut the text short wherever it is used as a string.
    const Slice value = node->value.text;
    if (node->kind != YAML_SCALAR || value.length == 0 || memchr(value.bytes, 0, value.length)) {
        Problem *problem =
            reader_fail(reader, node, "%s must be text, not %s", what, describe(reader, node));
        problem->help = "put quotes around text that starts with # or another sign";
        return false;
    }
    *text = value;
    return true;
}

bool reader_choice(Reader *reader, const Yaml *node, const char *what, const char *const *names,
                   int32_t count, int32_t *choice) {
    if (!node) return false;
    const int32_t found = names_find(node->value.text, names, count);
    if (found >= 0)
        *choice = found;
    else
        reader_unknown(reader, node, what, names, count);
    return found >= 0;
}

bool reader_cell(Reader *reader, const Yaml *node, const char *what, CellForm form, Cell *cell) {
    static const char *const NAMES[] = {"column", "col", "x", "row", "y"};
    enum { FIRST_ROW_NAME = 3 };
    if (!node) return false;
    const bool strict = form != CELL_AMONG_OTHER_KEYS;
    if (strict && node->kind == YAML_MAP) reader_map(reader, node, what, NAMES, COUNT_OF(NAMES));

    double column = INFINITY;
    double row = INFINITY;
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        const Yaml *value = yaml_get(node, NAMES[i]);
        if (!value) continue;

        const bool is_row = i >= FIRST_ROW_NAME;
        double *coordinate = is_row ? &row : &column;
        if (strict && *coordinate != INFINITY) {
            reader_fail(reader, value, "%s gives its %s twice", what, is_row ? "row" : "column");
            return false;
        }

        const NumberSpec spec = {.name = NAMES[i],
                                 .type = NUMBER_WHOLE,
                                 .low = form == CELL_FROM_ANY_SIDE ? -MAX_COLUMNS : 0,
                                 .high = MAX_COLUMNS};
        if (!reader_number(reader, value, &spec, coordinate)) return false;
    }

    if (column == INFINITY || row == INFINITY) {
        reader_fail(reader, node, "%s must be a cell such as {column: 2, row: 17}", what);
        return false;
    }
    *cell = (Cell){.column = (int32_t)column, .row = (int32_t)row};
    return true;
}

Globs reader_globs(Reader *reader, const Yaml *node) {
    Globs globs = {0};
    const YamlNodes items = yaml_items(reader->arena, node);
    FOR_EACH (const Yaml *const, item, &items) {
        Slice text = {0};
        if (!reader_text(reader, *item, "a glob", &text)) continue;

        const char *fault = glob_fault(text);
        if (fault) reader_fail(reader, *item, "%s", fault);

        Glob glob = glob_make(reader->arena, reader->folder, text);
        glob.place = source_failure(reader->source, (Problem){.range = (*item)->range});
        PUSH(reader->arena, &globs, glob);
    }
    return globs;
}
