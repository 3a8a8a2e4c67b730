// Comparing, searching and cutting slices. Only slice_copy() allocates.
#include "base/slice.h"

#include <ctype.h>
#include <math.h>
#include <strings.h>

bool slice_equals(Slice a, Slice b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.bytes, b.bytes, a.length) == 0);
}

bool slice_is(Slice text, const char *word) {
    return slice_equals(text, slice_of(word));
}

bool slice_is_caseless(Slice text, const char *word) {
    return text.length == strlen(word) &&
           (text.length == 0 || strncasecmp(text.bytes, word, text.length) == 0);
}

bool slice_contains(Slice text, const char *part) {
    return slice_find(text, 0, slice_of(part)) < text.length;
}

bool slice_starts_with(Slice text, const char *prefix) {
    const size_t length = strlen(prefix);
    return text.length >= length && memcmp(text.bytes, prefix, length) == 0;
}

bool slice_ends_with(Slice text, Slice suffix) {
    return text.length >= suffix.length &&
           slice_equals(slice_from(text, text.length - suffix.length), suffix);
}

#ifdef _WIN32
static const char *memmem(const char *text, size_t length, const char *needle, size_t wanted) {
    for (const char *at = text, *end = text + length; (size_t)(end - at) >= wanted; at++)
        if (wanted == 0 || (*at == *needle && memcmp(at, needle, wanted) == 0)) return at;
    return NULL;
}
#endif

size_t slice_find(Slice text, size_t from, Slice needle) {
    if (from >= text.length) return text.length;
    const char *found = memmem(text.bytes + from, text.length - from, needle.bytes, needle.length);
    return found ? (size_t)(found - text.bytes) : text.length;
}

Slice slice_trim(Slice text) {
    while (text.length > 0 && isblank((uint8_t)text.bytes[0]))
        text = slice_from(text, 1);
    while (text.length > 0 && isblank((uint8_t)text.bytes[text.length - 1]))
        text.length--;
    return text;
}

bool slice_next_line(Slice *rest, Slice *line) {
    if (rest->length == 0) return false;

    const size_t end = slice_find(*rest, 0, slice_of("\n"));
    *line = slice_between(*rest, 0, end);
    if (end > 0 && line->bytes[end - 1] == '\r') line->length--;

    const bool has_line_feed = end < rest->length;
    *rest = slice_from(*rest, has_line_feed ? end + 1 : end);
    return true;
}

bool slice_to_real(Slice text, double *value) {
    char digits[64] = {0};
    if (text.length == 0 || text.length >= sizeof digits) return false;
    memcpy(digits, text.bytes, text.length);

    // strtod alone would also take hexadecimal, and spaces in front.
    const bool decimal = strspn(digits, "0123456789+-.eE") == text.length;
    char *end = NULL;
    *value = strtod(digits, &end);
    return decimal && *end == '\0' && isfinite(*value);
}

char *slice_copy(Arena *arena, Slice text) {
    char *copy = arena_grow(arena, text.bytes, text.length, text.length + 1);
    copy[text.length] = '\0';
    return copy;
}
