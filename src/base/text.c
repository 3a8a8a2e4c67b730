#include "base/text.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <strings.h>

#include "base/number.h"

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

bool text_has_suffix(const char *text, const char *suffix) {
    const size_t length = strlen(text), wanted = strlen(suffix);
    return length >= wanted && strcasecmp(text + length - wanted, suffix) == 0;
}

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
    *line = slice_between(*rest, 0, end > 0 && rest->bytes[end - 1] == '\r' ? end - 1 : end);
    *rest = slice_from(*rest, end < rest->length ? end + 1 : end);
    return true;
}

bool slice_to_real(Slice text, double *value) {
    char digits[64] = {0};
    if (text.length == 0 || text.length >= sizeof digits) return false;
    memcpy(digits, text.bytes, text.length);
    char *end = NULL;
    *value = strtod(digits, &end);
    return strspn(digits, "0123456789+-.eE") == text.length && *end == '\0' && isfinite(*value);
}

char *slice_copy(Arena *arena, Slice text) {
    char *copy = arena_grow(arena, text.bytes, text.length, text.length + 1);
    copy[text.length] = '\0';
    return copy;
}

// Lengthens the buffer and returns the new part, for the caller to fill.
static char *extend(Buffer *buffer, size_t extra) {
    if (buffer->length + extra >= buffer->capacity) {
        buffer->capacity = 2 * buffer->capacity + extra + 32;
        buffer->bytes = arena_grow(buffer->arena, buffer->bytes, buffer->length, buffer->capacity);
    }
    buffer->length += extra;
    buffer->bytes[buffer->length] = '\0';
    return buffer->bytes + buffer->length - extra;
}

void buffer_add(Buffer *buffer, Slice text) {
    if (text.length > 0) memcpy(extend(buffer, text.length), text.bytes, text.length);
}

void buffer_puts(Buffer *buffer, const char *text) {
    buffer_add(buffer, slice_of(text));
}

void buffer_repeat(Buffer *buffer, char byte, int32_t count) {
    if (count > 0) memset(extend(buffer, (size_t)count), byte, (size_t)count);
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) {
    char *text = NULL;
    const int length = vasprintf(&text, format, arguments);
    if (length < 0) out_of_memory();
    buffer_add(buffer, (Slice){text, (size_t)length});
    free(text);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->length > 0 ? buffer->bytes : "";
}

Slice buffer_slice(const Buffer *buffer) {
    return (Slice){buffer_text(buffer), buffer->length};
}

const char *text_vformat(Arena *arena, const char *format, va_list arguments) {
    Buffer buffer = {.arena = arena};
    buffer_vprintf(&buffer, format, arguments);
    return buffer_text(&buffer);
}

const char *text_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = text_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

// Insertions and deletions that turn one word into the other, over their first 63 bytes.
static int32_t edit_distance(Slice a, Slice b) {
    enum { LONGEST = 63 };
    const int32_t width = b.length < LONGEST ? (int32_t)b.length : LONGEST;
    int32_t row[LONGEST + 1] = {0};
    for (int32_t j = 0; j <= width; j++)
        row[j] = j;
    for (size_t i = 0; i < a.length && i < LONGEST; i++) {
        int32_t diagonal = row[0]++;
        for (int32_t j = 1; j <= width; j++) {
            const bool same = tolower((uint8_t)a.bytes[i]) == tolower((uint8_t)b.bytes[j - 1]);
            const int32_t best = same ? diagonal : min_int(row[j], row[j - 1]) + 1;
            diagonal = row[j];
            row[j] = best;
        }
    }
    return row[width];
}

const char *names_nearest(Slice word, const char *const *names, int32_t count) {
    const char *nearest = NULL;
    double least = INFINITY;
    for (int32_t i = 0; i < count; i++) {
        const Slice name = slice_of(names[i]);
        const double distance = edit_distance(word, name) / (double)(word.length + name.length + 1);
        if (distance < least) {
            least = distance;
            nearest = names[i];
        }
    }
    return nearest;
}

const char *names_list(Arena *arena, const char *const *names, int32_t count) {
    Buffer list = {.arena = arena};
    for (int32_t i = 0; i < count; i++) {
        if (i > 0) buffer_puts(&list, i + 1 < count ? ", " : " or ");
        buffer_puts(&list, names[i]);
    }
    return buffer_text(&list);
}

int32_t names_find(Slice word, const char *const *names, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        if (slice_is(word, names[i])) return i;
    return -1;
}
