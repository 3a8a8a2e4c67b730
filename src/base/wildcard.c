// This is fnmatch() with no flags, which Windows lacks.
#include "base/wildcard.h"

#include <ctype.h>

static const struct {
    const char *name;
    int (*holds)(int byte);
} CLASSES[] = {
    {"[:alnum:]", isalnum}, {"[:alpha:]", isalpha}, {"[:blank:]", isblank},
    {"[:cntrl:]", iscntrl}, {"[:digit:]", isdigit}, {"[:graph:]", isgraph},
    {"[:lower:]", islower}, {"[:print:]", isprint}, {"[:punct:]", ispunct},
    {"[:space:]", isspace}, {"[:upper:]", isupper}, {"[:xdigit:]", isxdigit},
};

static uint8_t take_byte(const char **at) {
    if (**at == '\\' && (*at)[1]) (*at)++;
    return (uint8_t) * (*at)++;
}

// Takes a class, a range or a byte off a set, and tells whether that holds `byte`.
static bool take_member(const char **at, uint8_t byte) {
    for (int32_t i = 0; **at == '[' && i < COUNT_OF(CLASSES); i++) {
        if (strncmp(*at, CLASSES[i].name, strlen(CLASSES[i].name)) != 0) continue;
        *at += strlen(CLASSES[i].name);
        return CLASSES[i].holds(byte);
    }

    const uint8_t low = take_byte(at);
    const bool is_range = (*at)[0] == '-' && (*at)[1] && (*at)[1] != ']';
    if (!is_range) return byte == low;

    (*at)++;
    const uint8_t high = take_byte(at);
    return low <= byte && byte <= high;
}

// What follows the pattern's first item, if that matches the byte; else NULL.
static const char *after_match(const char *pattern, uint8_t byte) {
    if (*pattern == '\0' || strcmp(pattern, "\\") == 0) return NULL;
    if (*pattern == '?') return pattern + 1;

    if (*pattern == '[') {
        const bool negated = pattern[1] == '!' || pattern[1] == '^';
        const char *first = pattern + 1 + negated, *at = first;
        bool holds = false;
        while (*at && (*at != ']' || at == first))
            holds |= take_member(&at, byte);

        // A bracket that is never closed is plain.
        if (*at) return holds != negated ? at + 1 : NULL;
    }
    return take_byte(&pattern) == byte ? pattern : NULL;
}

bool wildcard_matches(const char *pattern, Slice text) {
    // On a mismatch only the latest `*` needs to take one more byte.
    const char *retry_pattern = NULL;
    size_t at = 0, retry_at = 0;

    while (at < text.length) {
        if (*pattern == '*') {
            retry_pattern = ++pattern;
            retry_at = at;
            continue;
        }

        pattern = after_match(pattern, (uint8_t)text.bytes[at++]);
        if (pattern) continue;
        if (!retry_pattern) return false;
        pattern = retry_pattern;
        at = ++retry_at;
    }
    return pattern[strspn(pattern, "*")] == '\0';
}
