// Copies a message one character or escape at a time, so that `\\ud800` is not taken for one.
#include "lsp/surrogates.h"

#include <ctype.h>

#include "base/utf8.h"

enum { ESCAPE_LENGTH = 6, RAW_LENGTH = 3 };

static const char HIGH[] = "89ab";
static const char LOW[] = "cdef";

// Whether the text starts with `\ud`, one of these digits, and two more.
static bool starts_with_half(Slice text, const char *digits) {
    if (text.length < ESCAPE_LENGTH || !slice_starts_with(text, "\\u")) return false;

    const uint8_t *hex = (const uint8_t *)text.bytes + 2;
    return tolower(hex[0]) == 'd' && isxdigit(hex[1]) && strchr(digits, tolower(hex[1])) &&
           isxdigit(hex[2]) && isxdigit(hex[3]);
}

// A surrogate that was encoded as if it were a character: ED, A0 to BF, and 80 to BF.
static bool starts_with_raw_half(Slice text) {
    const uint8_t *bytes = (const uint8_t *)text.bytes;
    return text.length >= RAW_LENGTH && bytes[0] == 0xed && (bytes[1] & 0xe0) == 0xa0 &&
           (bytes[2] & 0xc0) == 0x80;
}

// The length of a whole pair, or of an escaped backslash, at the start of the text; or 0.
static size_t sound_escape_length(Slice text) {
    if (slice_starts_with(text, "\\\\")) return 2;

    const bool is_pair =
        starts_with_half(text, HIGH) && starts_with_half(slice_from(text, ESCAPE_LENGTH), LOW);
    return is_pair ? (size_t)2 * ESCAPE_LENGTH : 0;
}

Slice surrogates_replace_lone(Arena *arena, Slice json) {
    Buffer mended = {.arena = arena};
    while (json.length > 0) {
        const size_t sound = sound_escape_length(json);
        if (sound > 0) {
            buffer_add(&mended, slice_between(json, 0, sound));
            json = slice_from(json, sound);
        } else if (starts_with_half(json, HIGH) || starts_with_half(json, LOW)) {
            utf8_add(&mended, REPLACEMENT_CHARACTER);
            json = slice_from(json, ESCAPE_LENGTH);
        } else if (starts_with_raw_half(json)) {
            utf8_add(&mended, REPLACEMENT_CHARACTER);
            json = slice_from(json, RAW_LENGTH);
        } else {
            const int32_t code_point = utf8_next(&json);
            utf8_add(&mended, code_point > 0 ? code_point : REPLACEMENT_CHARACTER);
        }
    }
    return buffer_slice(&mended);
}
