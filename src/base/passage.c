#include "base/passage.h"

#include <ctype.h>

#include "base/utf8.h"

Passage passage_part(Passage passage, Slice part) {
    const size_t skipped = (size_t)(part.bytes - passage.text.bytes);
    return (Passage){part, passage.start + skipped,
                     passage.offsets ? passage.offsets + skipped : NULL};
}

Range passage_range(Passage passage) {
    return (Range){passage_offset(passage, 0), passage_offset(passage, passage.text.length)};
}

Passage passage_verbatim(const Source *source, Range range) {
    return (Passage){slice_between(source->text, range.start, range.end), range.start, NULL};
}

void passage_add(PassageBuilder *builder, Slice text, size_t offset) {
    buffer_add(&builder->text, text);
    for (size_t i = 0; i < text.length; i++)
        PUSH(builder->text.arena, &builder->offsets, (int32_t)offset);
}

Passage passage_finish(PassageBuilder *builder, size_t end) {
    PUSH(builder->text.arena, &builder->offsets, (int32_t)end);
    return (Passage){buffer_slice(&builder->text), 0, builder->offsets.items};
}

// Reads exactly `digits` hexadecimal digits; -1 if they are not there.
static int32_t read_hex(Slice text, size_t at, size_t digits) {
    char copy[9] = {0};
    if (at + digits > text.length) return -1;
    memcpy(copy, text.bytes + at, digits);
    const long value =
        strspn(copy, "0123456789abcdefABCDEF") == digits ? strtol(copy, NULL, 16) : -1;
    return value <= INT32_MAX ? (int32_t)value : -1;
}

// Reads the escape whose backslash is at `*at`, and moves past it. -1 if it is no escape.
static int32_t read_escape(Slice text, size_t *at) {
    static const char NAMES[] = "0abtnvfreN_LP \t\"'`$/\\";
    static const int32_t VALUES[] = {0,    7,   8,    9,    10,     11,     12,
                                     13,   27,  0x85, 0xa0, 0x2028, 0x2029, ' ',
                                     '\t', '"', '\'', '`',  '$',    '/',    '\\'};
    const char name = text.bytes[*at + 1];
    const char *simple = memchr(NAMES, name, sizeof NAMES - 1);
    if (simple) {
        *at += 2;
        return VALUES[simple - NAMES];
    }
    const size_t digits =
        2 * (size_t)(name == 'x') + 4 * (size_t)(name == 'u') + 8 * (size_t)(name == 'U');
    const int32_t value = digits > 0 ? read_hex(text, *at + 2, digits) : -1;
    if (value < 0) return -1;
    *at += 2 + digits;
    const bool paired =
        value >= 0xd800 && value < 0xdc00 && slice_starts_with(slice_from(text, *at), "\\u");
    const int32_t low = paired ? read_hex(text, *at + 2, 4) : -1;
    if (low < 0xdc00 || low >= 0xe000) return value;
    *at += 6;
    return 0x10000 + ((value - 0xd800) << 10) + (low - 0xdc00);
}

static bool is_break(char byte) {
    return byte == '\n' || byte == '\r';
}

// In YAML a run of white space with one line break is a space, and each further break a newline.
static size_t fold(PassageBuilder *builder, Slice text, size_t start, bool escaped, bool *folded) {
    size_t end = start, breaks = 0;
    for (; end < text.length && (isblank((uint8_t)text.bytes[end]) || is_break(text.bytes[end]));
         end++)
        breaks += text.bytes[end] == '\n';
    for (size_t i = start; i < end && breaks == 0; i++)
        passage_add(builder, slice_between(text, i, i + 1), i);
    for (size_t i = 1; i < breaks; i++)
        passage_add(builder, slice_of("\n"), start);
    if (breaks == 1 && !escaped) {
        passage_add(builder, slice_of(" "), start);
        *folded = true;
    }
    return end;
}

static size_t add_escape(PassageBuilder *builder, Slice text, size_t start, Quoting quoting,
                         bool *folded) {
    if (is_break(text.bytes[start + 1])) {
        if (quoting == QUOTING_YAML_DOUBLE) return fold(builder, text, start + 1, true, folded);
        return start + (slice_starts_with(slice_from(text, start + 1), "\r\n") ? 3 : 2);
    }
    size_t end = start;
    const int32_t code_point = read_escape(text, &end);
    const size_t before = builder->text.length;
    utf8_add(&builder->text, code_point >= 0 ? code_point : '\\');
    for (size_t i = before; i < builder->text.length; i++)
        PUSH(builder->text.arena, &builder->offsets, (int32_t)start);
    return code_point >= 0 ? end : start + 1;
}

Passage passage_unquote(Arena *arena, const Source *source, Range inside, Quoting quoting,
                        bool *folded) {
    const Passage verbatim = passage_verbatim(source, inside);
    const char escape = quoting == QUOTING_YAML_SINGLE ? '\'' : '\\';
    const bool folds = quoting != QUOTING_CODE;
    if (!memchr(verbatim.text.bytes, escape, verbatim.text.length) &&
        !(folds && memchr(verbatim.text.bytes, '\n', verbatim.text.length)))
        return verbatim;
    const Slice text = slice_between(source->text, 0, inside.end);
    PassageBuilder builder = {.text.arena = arena};
    for (size_t at = inside.start; at < text.length;) {
        const char byte = text.bytes[at];
        if (folds && (isblank((uint8_t)byte) || is_break(byte))) {
            at = fold(&builder, text, at, false, folded);
        } else if (byte == '\\' && escape == '\\' && at + 1 < text.length) {
            at = add_escape(&builder, text, at, quoting, folded);
        } else {
            passage_add(&builder, slice_between(text, at, at + 1), at);
            at += byte == '\'' && escape == '\'' ? 2 : 1;
        }
    }
    return passage_finish(&builder, inside.end);
}
