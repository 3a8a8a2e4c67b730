#include "base/base64.h"

static const char ALPHABET[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// What a byte is, if not one of the digits.
enum { DIGITS = 64, SPACE, PADDING, WRONG };

static void fill_meanings(uint8_t meanings[UINT8_MAX + 1]) {
    memset(meanings, WRONG, UINT8_MAX + 1);
    for (int32_t digit = 0; digit < DIGITS; digit++)
        meanings[(uint8_t)ALPHABET[digit]] = (uint8_t)digit;
    meanings[' '] = meanings['\t'] = meanings['\r'] = meanings['\n'] = SPACE;
    meanings['='] = PADDING;
}

bool base64_decode(Arena *arena, Slice text, Slice *bytes, size_t *fault) {
    uint8_t meanings[UINT8_MAX + 1];
    fill_meanings(meanings);

    uint8_t *decoded = NEW_ARRAY(arena, uint8_t, text.length / 4 * 3 + 2);
    size_t length = 0;
    uint32_t bits = 0;
    int32_t bit_count = 0;
    bool padded = false;
    for (size_t at = 0; at < text.length; at++) {
        const uint8_t meaning = meanings[(uint8_t)text.bytes[at]];
        if (meaning < DIGITS && !padded) {
            bits = bits << 6 | meaning;
            bit_count += 6;
            if (bit_count < 8) continue;
            bit_count -= 8;
            decoded[length++] = (uint8_t)(bits >> bit_count);
        } else if (meaning == PADDING && bit_count > 0) {
            padded = true;
        } else if (meaning != SPACE) {
            *fault = at;
            return false;
        }
    }

    // One digit alone is not a byte.
    if (bit_count == 6) {
        *fault = text.length;
        return false;
    }
    *bytes = (Slice){.bytes = (const char *)decoded, .length = length};
    return true;
}
