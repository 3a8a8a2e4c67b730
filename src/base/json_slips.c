// Most slips are known by how the refused token starts, and the rest by what was due in its place.
#include "base/json_slips.h"

#include <ctype.h>

#include "base/utf8.h"

static const char COMMENT[] = "comments are not allowed; remove this one";
static const char CONFLICT[] = "this marks a merge conflict; resolve it";
static const char CURLY_QUOTE[] = "this is a curly quote; type a straight one, \"";
static const char NOT_FINITE[] = "NaN and Infinity are not allowed; write a number, or null";
static const char BAD_NUMBER[] = "a number is written like 7, -0.5 or 1e6";
static const char BAD_WORD[] =
    "text needs double quotes; the only bare words are true, false and null";

static const struct {
    const char *start, *cause;
    bool only_as_value;
} STARTS[] = {
    {"//", COMMENT, false},
    {"/*", COMMENT, false},
    {"#", COMMENT, false},
    {"<<<<<<<", CONFLICT, false},
    {"=======", CONFLICT, false},
    {">>>>>>>", CONFLICT, false},
    {"'", "text needs double quotes, not single ones", false},
    {"“", CURLY_QUOTE, false},
    {"”", CURLY_QUOTE, false},
    {"„", CURLY_QUOTE, false},
    {"‘", CURLY_QUOTE, false},
    {NO_BREAK_SPACE, "this is a no-break space (U+00A0); type a plain one", false},
    {"NaN", NOT_FINITE, true},
    {"Infinity", NOT_FINITE, true},
    {"-Infinity", NOT_FINITE, true},
};

typedef struct {
    size_t at;
    const char *cause;
} Slip;

// `escape` starts at its backslash.
static bool is_escape(Slice escape) {
    if (escape.length < 2) return false;
    if (escape.bytes[1] != 'u') return strchr("\"\\/bfnrt", escape.bytes[1]);

    size_t end = strlen("\\u");
    while (end < escape.length && end < strlen("\\uXXXX") && isxdigit((uint8_t)escape.bytes[end]))
        end++;
    return end == strlen("\\uXXXX");
}

static Slip slip_in_string(Slice text, size_t opening) {
    Slip unclosed = {opening,
                     "this quote is not closed on its line; a line break in text is written \\n"};

    for (size_t at = opening + 1; at < text.length; at++) {
        const Slice rest = slice_from(text, at);
        const uint8_t byte = (uint8_t)rest.bytes[0];
        if (byte == '\n' || byte == '\r') break;
        if (byte == '\t') return (Slip){at, "a tab in text is written \\t"};
        if (byte < ' ') return (Slip){at, "a control character in text is written like \\u001b"};
        if (byte == '\\' && !is_escape(rest))
            return (Slip){at, "a backslash in text is written \\\\; in a path, / will do"};

        if (byte == '\\') at++;
        if (slice_starts_with(rest, "”")) unclosed = (Slip){at, CURLY_QUOTE};
    }
    return unclosed;
}

static const char *cause_where_comma_is_due(JsonStop stop) {
    const uint8_t found = (uint8_t)stop.text.bytes[stop.at];
    const uint8_t last = (uint8_t)stop.text.bytes[stop.before - 1];
    const bool runs_on = stop.before == stop.at && isalnum(found);

    if (runs_on && last == '"') return "the quote before this ends the text; inside it, write \\\"";
    if (runs_on && isdigit(last)) return BAD_NUMBER;
    if (runs_on && isalpha(last)) return BAD_WORD;
    if (found == ']' || found == '}')
        return stop.closer == ']' ? "a `]` is missing before this" : "a `}` is missing before this";
    if (found == ':' || found == ';') return "a comma or a closing bracket must stand here";
    return "a comma is missing before this";
}

// A key or a value was due.
static Slip slip_in_item(JsonStop stop) {
    const char found = stop.text.bytes[stop.at];
    const bool follows_comma = stop.before > 0 && stop.text.bytes[stop.before - 1] == ',';

    if (found == '"') return slip_in_string(stop.text, stop.at);
    if (follows_comma && found == stop.closer)
        return (Slip){stop.before - 1, "no comma may follow the last item; remove this one"};
    if (follows_comma && found == ',') return (Slip){stop.at, "this comma is one too many"};
    if (stop.due == JSON_DUE_KEY) return (Slip){stop.at, "a key in double quotes must stand here"};
    if (strchr("+-.0123456789", found)) return (Slip){stop.at, BAD_NUMBER};
    if (strchr(",:]}", found)) return (Slip){stop.at, "a value is missing before this"};
    return (Slip){stop.at, BAD_WORD};
}

static Slip find_slip(JsonStop stop) {
    const Slice rest = slice_from(stop.text, stop.at);
    if (rest.length == 0) return (Slip){stop.at, "the text ends too early"};

    for (int32_t i = 0; i < COUNT_OF(STARTS); i++) {
        if (STARTS[i].only_as_value && stop.due != JSON_DUE_VALUE) continue;
        if (slice_starts_with(rest, STARTS[i].start)) return (Slip){stop.at, STARTS[i].cause};
    }

    switch (stop.due) {
    case JSON_DUE_COLON: return (Slip){stop.at, "a colon must follow the key"};
    case JSON_DUE_COMMA: return (Slip){stop.at, cause_where_comma_is_due(stop)};
    case JSON_DUE_END: return (Slip){stop.at, "the JSON has already ended before this"};
    case JSON_DUE_KEY:
    case JSON_DUE_VALUE: break;
    }
    return slip_in_item(stop);
}

Problem json_slips_explain(Arena *arena, JsonStop stop) {
    const Slip slip = find_slip(stop);
    return (Problem){.range = {.start = slip.at, .end = slip.at},
                     .message = text_format(arena, "not valid JSON: %s", slip.cause)};
}
