// utf8proc knows Unicode; this gives it slices, and takes short cuts for ASCII.
#include "base/utf8.h"

#include <assert.h>
#include <utf8proc.h>

#include "base/number.h"

int32_t utf8_next(Slice *rest) {
    assert(rest->length > 0);
    int32_t code_point = (uint8_t)rest->bytes[0];
    utf8proc_ssize_t length = 1;
    if (code_point >= 0x80)
        length = utf8proc_iterate((const uint8_t *)rest->bytes, (utf8proc_ssize_t)rest->length,
                                  &code_point);

    const bool valid = length > 0;
    *rest = slice_from(*rest, valid ? (size_t)length : 1);
    return valid ? code_point : -1;
}

Slice utf8_next_character(Slice *rest) {
    const Slice start = *rest;
    int32_t previous = utf8_next(rest);
    int32_t state = 0;

    while (rest->length > 0 && previous >= 0) {
        Slice ahead = *rest;
        const int32_t next = utf8_next(&ahead);
        const bool both_ascii = previous < 0x80 && next < 0x80;
        if (next < 0 || both_ascii || utf8proc_grapheme_break_stateful(previous, next, &state))
            break;
        previous = next;
        *rest = ahead;
    }
    return slice_between(start, 0, start.length - rest->length);
}

void utf8_add(Buffer *buffer, int32_t code_point) {
    uint8_t bytes[4];
    if (!utf8proc_codepoint_valid(code_point)) code_point = REPLACEMENT_CHARACTER;
    const utf8proc_ssize_t length = utf8proc_encode_char(code_point, bytes);
    buffer_add(buffer, (Slice){(const char *)bytes, (size_t)length});
}

bool utf8_is_ascii(Slice text) {
    uint8_t bits = 0;
    for (size_t i = 0; i < text.length; i++)
        bits |= (uint8_t)text.bytes[i];
    return bits < 0x80;
}

size_t utf8_first_invalid(Slice text) {
    for (Slice rest = text; rest.length > 0;) {
        const size_t offset = text.length - rest.length;
        if (utf8_next(&rest) < 0) return offset;
    }
    return text.length;
}

size_t utf8_count(Slice text) {
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += ((uint8_t)text.bytes[i] & 0xc0) != 0x80;
    return count;
}

int32_t utf8_width(Slice text) {
    int32_t width = 0;
    while (text.length > 0) {
        Slice character = utf8_next_character(&text);
        width += max_int(utf8proc_charwidth(max_int(utf8_next(&character), 0)), 0);
    }
    return width;
}

bool utf8_is_letter(int32_t code_point) {
    const utf8proc_category_t category = utf8proc_category(max_int(code_point, 0));
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

static bool is_invisible(int32_t code_point) {
    enum { ZERO_WIDTH_SPACE = 0x200b, BYTE_ORDER_MARK = 0xfeff };
    return code_point == '\t' || code_point == BYTE_ORDER_MARK || code_point == ZERO_WIDTH_SPACE ||
           utf8proc_category(code_point) == UTF8PROC_CATEGORY_ZS;
}

Slice utf8_trim(Slice text) {
    size_t start = text.length;
    size_t end = text.length;

    Slice rest = text;
    while (rest.length > 0) {
        const size_t at = text.length - rest.length;
        if (is_invisible(max_int(utf8_next(&rest), 0))) continue;
        if (at < start) start = at;
        end = text.length - rest.length;
    }
    return slice_between(text, start, end);
}

const char *utf8_valid(Arena *arena, Slice text) {
    Buffer valid = {.arena = arena};
    while (text.length > 0) {
        const int32_t code_point = utf8_next(&text);
        utf8_add(&valid, code_point > 0 ? code_point : REPLACEMENT_CHARACTER);
    }
    return buffer_text(&valid);
}

static int32_t visible(int32_t code_point) {
    enum { CONTROL_PICTURES = 0x2400 };
    if (code_point >= 0 && code_point < ' ') return CONTROL_PICTURES + code_point;
    const bool control = code_point < 0 || (code_point >= 0x7f && code_point < 0xa0);
    const bool reorders = (code_point >= 0x2028 && code_point <= 0x202e) ||
                          (code_point >= 0x2066 && code_point <= 0x2069);
    const bool no_character = code_point == 0xfffe || code_point == 0xffff;
    return control || reorders || no_character ? REPLACEMENT_CHARACTER : code_point;
}

const char *utf8_printable(Arena *arena, Slice text) {
    Buffer printable = {.arena = arena};
    while (text.length > 0)
        utf8_add(&printable, visible(utf8_next(&text)));
    return buffer_text(&printable);
}

const char *utf8_quote(Arena *arena, Slice text) {
    enum { LONGEST = 40 };
    Slice rest = text;
    for (int32_t i = 0; i < LONGEST && rest.length > 0; i++)
        utf8_next(&rest);
    text.length -= rest.length;
    return text_format(arena, "'%s%s'", utf8_printable(arena, text), rest.length ? "..." : "");
}

Slice utf8_canonical(Arena *arena, Slice text) {
    uint8_t *mapped = NULL;
    const utf8proc_ssize_t length =
        utf8proc_map((const uint8_t *)text.bytes, (utf8proc_ssize_t)text.length, &mapped,
                     UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_IGNORE);

    // Text that is invalid, or of which nothing would be left, stays as it is.
    if (length > 0) {
        text = (Slice){.bytes = (const char *)mapped, .length = (size_t)length};
        text.bytes = slice_copy(arena, text);
    }
    free(mapped);
    return text;
}
