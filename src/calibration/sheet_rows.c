#include "calibration/sheet_rows.h"

#include "base/utf8.h"

static bool ends_field(char byte, char separator) {
    return byte == separator || byte == '\n' || byte == '\r';
}

// The offset of the quote that closes the one at `open`; the text's length if there is none.
static size_t closing_quote(Slice text, size_t open) {
    for (size_t at = open + 1; at < text.length; at++) {
        if (text.bytes[at] != '"') continue;
        if (at + 1 == text.length || text.bytes[at + 1] != '"') return at;
        at++;
    }
    return text.length;
}

// Leaves `*at` on what ends the field. Returns what is wrong with it, or NULL.
static const char *take_field(Slice text, size_t *at, char separator, Slice *field) {
    while (*at < text.length && text.bytes[*at] == ' ')
        ++*at;

    const size_t start = *at;
    const bool quoted = start < text.length && text.bytes[start] == '"';
    const size_t close = quoted ? closing_quote(text, start) : start;
    if (quoted && close == text.length) {
        *field = slice_between(text, start, start + 1);
        return "this quote is never closed";
    }

    for (*at = close; *at < text.length && !ends_field(text.bytes[*at], separator);)
        ++*at;
    if (*at - start > MAX_FIELD_BYTES) {
        *field = slice_between(text, start, start);
        return "this field is past the limit of 128 KiB";
    }

    *field = utf8_trim(slice_between(text, start, *at));
    if (quoted && field->length == close + 1 - start)
        *field = utf8_trim(slice_between(text, start + 1, close));
    return NULL;
}

const char *sheet_rows_next(Arena *arena, Slice *rest, char separator, Slices *fields) {
    const Slice text = *rest;
    size_t at = 0;
    fields->count = 0;
    *rest = slice_from(text, text.length);

    for (bool more = true; more; at++) {
        Slice field;
        const char *fault = take_field(text, &at, separator, &field);
        PUSH(arena, fields, field);
        if (fault) return fault;
        if (fields->count > MAX_SHEET_COLUMNS)
            return "this row is past the limit of 16,384 columns";

        more = at < text.length && text.bytes[at] == separator;
    }

    if (at < text.length && text.bytes[at - 1] == '\r' && text.bytes[at] == '\n') at++;
    *rest = slice_from(text, at < text.length ? at : text.length);
    return NULL;
}
