// A parser by recursive descent. Line ends mean nothing except to a comment and a key, so a value
// may span lines. It knows no types: any word before `(` is a call.
#include "level/godot/godot_text.h"

#include <ctype.h>
#include <math.h>

#include "base/number.h"
#include "base/utf8.h"

enum { MAX_DEPTH = 100, MAX_VALUES = 4000000 };

typedef struct {
    Arena *arena;
    Slice text;
    size_t at;
    int32_t depth, values;
    Problem *problem;
} Parser;

static bool parse_value(Parser *parser, Value *value);

static bool fail_at(Parser *parser, size_t at, const char *message) {
    const Slice rest = slice_from(parser->text, at);
    if (slice_starts_with(rest, "<<<<<<<")) message = "a merge conflict is left in this file";
    *parser->problem = (Problem){.range = {.start = at, .end = at}, .message = message};
    return false;
}

static char peek(const Parser *parser) {
    if (parser->at == parser->text.length) return '\0';
    return parser->text.bytes[parser->at];
}

static void skip_blanks(Parser *parser) {
    for (;;) {
        while (isspace((uint8_t)peek(parser)))
            parser->at++;
        if (peek(parser) != ';') return;
        parser->at = slice_find(parser->text, parser->at, slice_of("\n"));
    }
}

static bool take(Parser *parser, char sign) {
    skip_blanks(parser);
    if (peek(parser) != sign) return false;
    parser->at++;
    return true;
}

static bool is_in_word(char byte) {
    return isalnum((uint8_t)byte) || byte == '_' || byte == '.' || byte == '-' || byte == '+' ||
           byte == '#';
}

static Slice take_word(Parser *parser) {
    skip_blanks(parser);
    const size_t start = parser->at;
    while (is_in_word(peek(parser)))
        parser->at++;
    return slice_between(parser->text, start, parser->at);
}

// Reads the digits of `\uXXXX` or `\UXXXXXX`.
static int32_t take_code_point(Slice *rest, size_t digits) {
    char hex[8] = {0};
    size_t length = 0;
    for (; length < digits && length < rest->length && isxdigit((uint8_t)rest->bytes[length]);
         length++)
        hex[length] = rest->bytes[length];
    *rest = slice_from(*rest, length);

    const int32_t code = (int32_t)strtol(hex, NULL, 16);
    const bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    return code == 0 || code > 0x10ffff || is_surrogate ? REPLACEMENT_CHARACTER : code;
}

static Slice unescape(Arena *arena, Slice rest) {
    if (!slice_contains(rest, "\\")) return rest;

    Buffer text = {.arena = arena};
    while (rest.length > 0) {
        int32_t code = utf8_next(&rest);
        if (code == '\\' && rest.length > 0) {
            code = utf8_next(&rest);
            switch (code) {
            case 'b': code = '\b'; break;
            case 'f': code = '\f'; break;
            case 'n': code = '\n'; break;
            case 'r': code = '\r'; break;
            case 't': code = '\t'; break;
            case 'u': code = take_code_point(&rest, 4); break;
            case 'U': code = take_code_point(&rest, 6); break;
            default: break;
            }
        }
        utf8_add(&text, code < 0 ? REPLACEMENT_CHARACTER : code);
    }
    return buffer_slice(&text);
}

// The opening quote is already taken.
static bool parse_string(Parser *parser, Slice *text) {
    const size_t start = parser->at;
    size_t end = start;
    while (end < parser->text.length && parser->text.bytes[end] != '"')
        end += parser->text.bytes[end] == '\\' ? 2 : 1;
    if (end >= parser->text.length) return fail_at(parser, start - 1, "this string has no end");

    *text = unescape(parser->arena, slice_between(parser->text, start, end));
    parser->at = end + 1;
    return true;
}

// The opening bracket is already taken. A `:` parts items too, as in `Object(Key, "code": 32)`.
static bool parse_items(Parser *parser, char closer, Value *value) {
    const size_t opener = parser->at - 1;
    while (!take(parser, closer)) {
        if (parser->at == parser->text.length)
            return fail_at(parser, opener, "this bracket is never closed");

        Value item = {0};
        if (!parse_value(parser, &item)) return false;
        PUSH(parser->arena, &value->items, item);

        const bool parted = take(parser, ',') || take(parser, ':');
        if (!parted && peek(parser) != closer && parser->at < parser->text.length)
            return fail_at(parser, parser->at,
                           text_format(parser->arena, "expected `,` or `%c`", closer));
    }
    return true;
}

static bool parse_arguments(Parser *parser, Value *value) {
    const size_t start = parser->at;
    while (is_in_word(peek(parser)) || peek(parser) == ',' || isspace((uint8_t)peek(parser)))
        parser->at++;

    if (peek(parser) == ')') {
        value->numbers = slice_between(parser->text, start, parser->at++);
        return true;
    }
    parser->at = start;
    return parse_items(parser, ')', value);
}

static bool parse_word_or_call(Parser *parser, Value *value) {
    value->kind = VALUE_WORD;
    value->text = take_word(parser);
    if (value->text.length == 0) return fail_at(parser, parser->at, "expected a value");

    // The types in `Array[int]([1, 2])` are dropped, and the array stands for the whole.
    const bool is_typed = peek(parser) == '[' && take(parser, '[');
    if (is_typed && !parse_items(parser, ']', &(Value){0})) return false;

    const size_t end = parser->at;
    if (!take(parser, '(')) {
        parser->at = end;
        return true;
    }
    value->kind = VALUE_CALL;
    if (!parse_arguments(parser, value)) return false;
    if (is_typed && value->items.count == 1) *value = value->items.items[0];
    return true;
}

static bool count_value(Parser *parser, size_t at) {
    return parser->values++ < MAX_VALUES ||
           fail_at(parser, at, "a file may hold at most 4,000,000 values");
}

static bool parse_value(Parser *parser, Value *value) {
    skip_blanks(parser);
    const size_t start = parser->at;
    if (parser->depth == MAX_DEPTH)
        return fail_at(parser, start, "values may be nested at most 100 deep");
    if (!count_value(parser, start)) return false;
    if (peek(parser) == '&' || peek(parser) == '^' || peek(parser) == '@') parser->at++;

    bool parsed = false;
    parser->depth++;
    if (take(parser, '"')) {
        value->kind = VALUE_STRING;
        parsed = parse_string(parser, &value->text);
    } else if (take(parser, '[')) {
        value->kind = VALUE_ARRAY;
        parsed = parse_items(parser, ']', value);
    } else if (take(parser, '{')) {
        value->kind = VALUE_DICTIONARY;
        parsed = parse_items(parser, '}', value);
    } else {
        parsed = parse_word_or_call(parser, value);
    }
    parser->depth--;

    value->range = (Range){.start = start, .end = parser->at};
    return parsed;
}

static bool parse_field(Parser *parser, Fields *fields) {
    skip_blanks(parser);
    const size_t start = parser->at;
    Field field = {0};
    if (take(parser, '"')) {
        if (!parse_string(parser, &field.key)) return false;
    } else {
        while (!strchr("=]\n", peek(parser)))
            parser->at++;
        field.key = slice_trim(slice_between(parser->text, start, parser->at));
    }

    while (isblank((uint8_t)peek(parser)))
        parser->at++;
    if (field.key.length == 0 || peek(parser) != '=')
        return fail_at(parser, start, "expected `key = value`");
    parser->at++;

    if (!parse_value(parser, &field.value)) return false;
    PUSH(parser->arena, fields, field);
    return true;
}

static int compare_keys(Slice a, Slice b) {
    const size_t shared = a.length < b.length ? a.length : b.length;
    const int order = memcmp(a.bytes, b.bytes, shared);
    return order ? order : compare_int((int64_t)a.length, (int64_t)b.length);
}

// Of two with one key, the later in the file comes first.
static int compare_fields(const void *first, const void *second) {
    const Field *a = first, *b = second;
    const int order = compare_keys(a->key, b->key);
    if (order) return order;
    return compare_int((int64_t)b->value.range.start, (int64_t)a->value.range.start);
}

static bool parse_heading(Parser *parser, Section *section) {
    if (!take(parser, '['))
        return fail_at(parser, parser->at, "expected a heading, such as `[gd_scene format=3]`");
    const size_t start = parser->at - 1;

    section->tag = take_word(parser);
    if (section->tag.length == 0) return fail_at(parser, start, "this heading has no name");
    while (!take(parser, ']')) {
        if (peek(parser) == '\0' || peek(parser) == '[')
            return fail_at(parser, start, "this heading has no `]`");
        if (!parse_field(parser, &section->attributes)) return false;
    }

    // Any other heading is counted by its attributes.
    if (section->attributes.count == 0 && !count_value(parser, start)) return false;

    section->range = (Range){.start = start, .end = parser->at};
    SORT(&section->attributes, compare_fields);
    return true;
}

bool godot_text_heading(Arena *arena, const Source *source, Section *section, Problem *problem) {
    Parser parser = {.arena = arena, .text = source->text, .problem = problem};
    return parse_heading(&parser, section);
}

bool godot_text_parse(Arena *arena, const Source *source, Sections *sections, Problem *problem) {
    Parser parser = {.arena = arena, .text = source->text, .problem = problem};
    do {
        Section section = {0};
        if (!parse_heading(&parser, &section)) return false;

        for (skip_blanks(&parser); parser.at < parser.text.length && peek(&parser) != '[';
             skip_blanks(&parser))
            if (!parse_field(&parser, &section.properties)) return false;

        SORT(&section.properties, compare_fields);
        PUSH(arena, sections, section);
    } while (parser.at < parser.text.length);
    return true;
}

// The index of the first field whose key is not before `key`.
static int32_t first_from(const Fields *fields, Slice key) {
    int32_t low = 0, high = fields->count;
    while (low < high) {
        const int32_t middle = low + (high - low) / 2;
        if (compare_keys(fields->items[middle].key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const Value *godot_text_get(const Fields *fields, const char *key) {
    const int32_t index = first_from(fields, slice_of(key));
    if (index == fields->count || !slice_is(fields->items[index].key, key)) return NULL;
    return &fields->items[index].value;
}

Fields godot_text_starting(const Fields *fields, const char *prefix) {
    const int32_t first = first_from(fields, slice_of(prefix));
    int32_t end = first;
    while (end < fields->count && slice_starts_with(fields->items[end].key, prefix))
        end++;

    if (end == first) return (Fields){0};
    return (Fields){.items = fields->items + first, .count = end - first};
}

Slice godot_text_string(const Value *value) {
    if (value && value->kind == VALUE_CALL && value->items.count == 1) value = value->items.items;
    return value && value->kind == VALUE_STRING ? value->text : slice_of("");
}

bool godot_text_next_number(Slice *rest, double *number) {
    size_t start = 0;
    while (start < rest->length && !is_in_word(rest->bytes[start]))
        start++;
    if (start == rest->length) return false;

    size_t end = start;
    while (end < rest->length && is_in_word(rest->bytes[end]))
        end++;

    if (!slice_to_real(slice_between(*rest, start, end), number)) *number = NAN;
    *rest = slice_from(*rest, end);
    return true;
}
