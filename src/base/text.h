// Borrowed slices of text, and owned buffers to build it in.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <string.h>

#include "base/vec.h"

#define PRINTF_LIKE(format_at, arguments_at)                                                       \
    __attribute__((format(printf, format_at, arguments_at)))

typedef struct {
    const char *bytes;
    size_t length;
} Slice;

typedef VEC(Slice) Slices;

static inline Slice slice_of(const char *text) {
    return (Slice){text, strlen(text)};
}
static inline Slice slice_between(Slice text, size_t start, size_t end) {
    return (Slice){text.bytes + start, end - start};
}
static inline Slice slice_from(Slice text, size_t start) {
    return slice_between(text, start, text.length);
}
// "s", unless the count is one.
static inline const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}

bool slice_equals(Slice a, Slice b);
bool slice_is(Slice text, const char *word);
// Ignores the case of ASCII letters.
bool slice_is_caseless(Slice text, const char *word);
bool slice_contains(Slice text, const char *part);
bool slice_starts_with(Slice text, const char *prefix);
// Ignores the case of ASCII letters.
bool text_has_suffix(const char *text, const char *suffix);
// Where `needle` first stands at or after `from`; the text's length if nowhere.
size_t slice_find(Slice text, size_t from, Slice needle);
// Drops spaces and tabs from both ends.
Slice slice_trim(Slice text);
// Takes the next line off `rest`, without its LF or CRLF. False when nothing is left.
bool slice_next_line(Slice *rest, Slice *line);
// Reads a decimal number that fills the slice. Infinities and NaN are refused.
bool slice_to_real(Slice text, double *value);
char *slice_copy(Arena *arena, Slice text);

// Set `arena` and zero the rest. The text always ends in a NUL.
typedef struct {
    Arena *arena;
    char *bytes;
    size_t length, capacity;
} Buffer;

void buffer_add(Buffer *buffer, Slice text);
void buffer_puts(Buffer *buffer, const char *text);
void buffer_repeat(Buffer *buffer, char byte, int32_t count);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
const char *buffer_text(const Buffer *buffer);
Slice buffer_slice(const Buffer *buffer);

const char *text_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
const char *text_vformat(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

// The name that takes the fewest edits to reach from `word`; NULL if there are no names.
const char *names_nearest(Slice word, const char *const *names, int32_t count);
// "a, b or c".
const char *names_list(Arena *arena, const char *const *names, int32_t count);
// The index of `word` among `names`, or -1.
int32_t names_find(Slice word, const char *const *names, int32_t count);
