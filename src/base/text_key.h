// Text as the key of a table, or as a part of one.
#pragma once

#include <string.h>

#include "base/random.h"

// `key` is 0 or another key, as for hash_bytes().
static inline uint64_t text_key_add(uint64_t key, const char *text) {
    return hash_bytes(key, text, strlen(text));
}

static inline uint64_t text_key(const char *text) {
    return text_key_add(0, text);
}
