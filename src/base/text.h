// Strings that end in a NUL. This also includes slices, buffers and lists of names.
#pragma once

#include "base/buffer.h"
#include "base/names.h"
#include "base/slice.h"

// "s", unless the count is one.
static inline const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}

// The same for a word such as "dash".
static inline const char *plural_es(int64_t count) {
    return count == 1 ? "" : "es";
}

// Ignores the case of ASCII letters.
bool text_has_suffix(const char *text, const char *suffix);
const char *text_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
const char *text_vformat(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
