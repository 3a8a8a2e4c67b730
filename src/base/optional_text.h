// Text that may be NULL.
#pragma once

#include "base/slice.h"

static inline const char *optional_text_copy(Arena *arena, const char *text) {
    return text ? slice_copy(arena, slice_of(text)) : NULL;
}

// NULL equals only NULL.
static inline bool optional_text_equals(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}
