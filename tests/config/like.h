// Compares a message with the parts of it that matter.
#pragma once

#include "base/text.h"

// Whether the text is the pattern, in which `%` stands for any text.
static inline bool is_like(const char *text, const char *pattern) {
    if (*pattern == '%') return is_like(text, pattern + 1) || (*text && is_like(text + 1, pattern));
    return *text == *pattern && (!*text || is_like(text + 1, pattern + 1));
}
