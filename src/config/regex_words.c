// Before 10.43, PCRE2's Unicode `\w` is letters and digits only. It then stops at an accent that is
// saved apart from its letter, and at the vowel signs of Hindi or Thai. So the escapes are spelled
// out here, which also makes them the same with every version.
#include "config/regex_words.h"

#define WORD_SIGNS "\\w\\p{M}\\p{Pc}"
#define WORD "[" WORD_SIGNS "]"

// What to write for a backslash and `name`, or NULL to keep them. In a class, `\b` is a backspace
// and `\W` has no other spelling.
static const char *widened(char name, bool in_class) {
    if (in_class) return name == 'w' ? WORD_SIGNS : NULL;
    switch (name) {
    case 'w': return WORD;
    case 'W': return "[^" WORD_SIGNS "]";
    case 'b': return "(?(?<=" WORD ")(?!" WORD ")|(?=" WORD "))";
    case 'B': return "(?(?<=" WORD ")(?=" WORD ")|(?!" WORD "))";
    default: return NULL;
    }
}

static size_t length_through(Slice text, const char *closer) {
    const size_t at = slice_find(text, 0, slice_of(closer));
    return at < text.length ? at + strlen(closer) : at;
}

// The bytes that belong together at the start of `rest`.
static size_t token_length(Slice rest, bool in_class) {
    if (slice_starts_with(rest, "\\Q")) return length_through(rest, "\\E");
    if (slice_starts_with(rest, "\\c") && rest.length >= 3) return 3;
    if (rest.bytes[0] == '\\' && rest.length >= 2) return 2;

    if (in_class) {
        const bool named = slice_starts_with(rest, "[:") && slice_contains(rest, ":]");
        return named ? length_through(rest, "]") : 1;
    }
    if (slice_starts_with(rest, "(?#")) return length_through(rest, ")");

    // A `]` that comes first in a class is one of its characters.
    if (slice_starts_with(rest, "[^]")) return 3;
    return slice_starts_with(rest, "[]") ? 2 : 1;
}

Slice regex_words_widen(Arena *arena, Slice pattern) {
    Buffer result = {.arena = arena};
    bool in_class = false;

    while (pattern.length > 0) {
        const Slice token = slice_between(pattern, 0, token_length(pattern, in_class));
        pattern = slice_from(pattern, token.length);

        const bool escape = token.length == 2 && token.bytes[0] == '\\';
        const char *wider = escape ? widened(token.bytes[1], in_class) : NULL;
        buffer_add(&result, wider ? slice_of(wider) : token);

        if (token.bytes[0] == '[') in_class = true;
        if (token.bytes[0] == ']') in_class = false;
    }
    return buffer_slice(&result);
}
