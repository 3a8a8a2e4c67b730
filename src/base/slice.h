// Borrowed text: bytes and a length, with no NUL needed at the end.
#pragma once

#include <assert.h>
#include <stdbool.h>
#include <string.h>

#include "base/vec.h"

typedef struct {
    const char *bytes;
    size_t length;
} Slice;

typedef VEC(Slice) Slices;

static inline Slice slice_of(const char *text) {
    return (Slice){text, strlen(text)};
}

static inline Slice slice_between(Slice text, size_t start, size_t end) {
    assert(start <= end && end <= text.length);
    return (Slice){text.bytes + start, end - start};
}

static inline Slice slice_from(Slice text, size_t start) {
    return slice_between(text, start, text.length);
}

bool slice_equals(Slice a, Slice b);
bool slice_is(Slice text, const char *word);
// Ignores the case of ASCII letters.
bool slice_is_caseless(Slice text, const char *word);
bool slice_contains(Slice text, const char *part);
bool slice_starts_with(Slice text, const char *prefix);
bool slice_ends_with(Slice text, Slice suffix);
// Where `needle` first stands at or after `from`; the text's length if nowhere.
size_t slice_find(Slice text, size_t from, Slice needle);
// Drops spaces and tabs from both ends.
Slice slice_trim(Slice text);
// Takes the next line off `rest`, without its LF or CRLF. False when nothing is left.
bool slice_next_line(Slice *rest, Slice *line);
// Reads a decimal number that fills the slice. Infinities and NaN are refused.
bool slice_to_real(Slice text, double *value);
char *slice_copy(Arena *arena, Slice text);
