// Decoding quoted text while keeping its place. In "a\tb" at offset 10, the three decoded bytes
// have the offsets 11, 12 and 14. Text with nothing to decode is borrowed, and needs no offsets.
#include "base/passage.h"

#include <assert.h>
#include <ctype.h>

#include "base/utf8.h"

Passage passage_part(Passage passage, Slice part) {
    const size_t skipped = (size_t)(part.bytes - passage.text.bytes);
    return (Passage){
        .text = part,
        .start = passage.start + skipped,
        .offsets = passage.offsets ? passage.offsets + skipped : NULL,
    };
}

Range passage_range(Passage passage) {
    return (Range){passage_offset(passage, 0), passage_offset(passage, passage.text.length)};
}

Passage passage_verbatim(const Source *source, Range range) {
    return (Passage){.text = slice_between(source->text, range.start, range.end),
                     .start = range.start};
}

void passage_add(PassageBuilder *builder, Slice text, size_t offset) {
    buffer_add(&builder->text, text);
    for (size_t i = 0; i < text.length; i++)
        PUSH(builder->text.arena, &builder->offsets, (int32_t)offset);
}

Passage passage_finish(PassageBuilder *builder, size_t end) {
    assert((size_t)builder->offsets.count == builder->text.length);
    PUSH(builder->text.arena, &builder->offsets, (int32_t)end);
    return (Passage){.text = buffer_slice(&builder->text), .offsets = builder->offsets.items};
}

// Reads exactly `digits` hexadecimal digits; -1 if they are not there.
static int32_t read_hex(Slice text, size_t at, size_t digits) {
    char copy[9] = {0};
    assert(digits < sizeof copy);
    if (at + digits > text.length) return -1;

    memcpy(copy, text.bytes + at, digits);
    if (strspn(copy, "0123456789abcdefABCDEF") != digits) return -1;
    const int64_t value = strtoll(copy, NULL, 16);
    return value <= INT32_MAX ? (int32_t)value : -1;
}

// What a backslash and this one character stand for; -1 if nothing.
static int32_t simple_escape(char name) {
    switch (name) {
    case '0': return '\0';
    case 'a': return '\a';
    case 'b': return '\b';
    case 't': return '\t';
    case 'n': return '\n';
    case 'v': return '\v';
    case 'f': return '\f';
    case 'r': return '\r';
    case 'e': return 0x1b;   // escape
    case 'N': return 0x85;   // next line
    case '_': return 0xa0;   // no-break space
    case 'L': return 0x2028; // line separator
    case 'P': return 0x2029; // paragraph separator
    default: return name != '\0' && strchr(" \t\"'`$/\\", name) ? name : -1;
    }
}

static size_t hex_digits_after(char name) {
    switch (name) {
    case 'x': return 2;
    case 'u': return 4;
    case 'U': return 8;
    default: return 0;
    }
}

// JSON writes a code point past U+FFFF as two escapes. If `first` starts such a pair, this reads
// the second at `*at`; else it gives `first` back.
static int32_t join_surrogates(int32_t first, Slice text, size_t *at) {
    enum { HIGH = 0xd800, LOW = 0xdc00, PAST_LOW = 0xe000 };
    if (first < HIGH || first >= LOW || !slice_starts_with(slice_from(text, *at), "\\u"))
        return first;

    const int32_t second = read_hex(text, *at + 2, 4);
    if (second < LOW || second >= PAST_LOW) return first;
    *at += strlen("\\uXXXX");
    return 0x10000 + ((first - HIGH) << 10) + (second - LOW);
}

// Reads the escape whose backslash is at `*at`, and moves past it. -1 if it is no escape.
static int32_t read_escape(Slice text, size_t *at) {
    assert(*at + 1 < text.length && text.bytes[*at] == '\\');
    const char name = text.bytes[*at + 1];
    const size_t digits = hex_digits_after(name);
    const int32_t value = digits > 0 ? read_hex(text, *at + 2, digits) : simple_escape(name);
    if (value < 0) return -1;

    *at += 2 + digits;
    return join_surrogates(value, text, at);
}

static bool is_break(char byte) {
    return byte == '\n' || byte == '\r';
}

static bool is_white(char byte) {
    return isblank((uint8_t)byte) || is_break(byte);
}

// In YAML a run of white space with one line break is a space, and each further break a newline.
// Returns where the run ends.
static size_t fold(PassageBuilder *builder, Slice text, size_t start, bool escaped, bool *folded) {
    size_t end = start;
    size_t breaks = 0;
    while (end < text.length && is_white(text.bytes[end])) {
        if (text.bytes[end] == '\n') breaks++;
        end++;
    }

    if (breaks == 0) {
        for (size_t i = start; i < end; i++)
            passage_add(builder, slice_between(text, i, i + 1), i);
    } else if (breaks == 1 && !escaped) {
        passage_add(builder, slice_of(" "), start);
        *folded = true;
    } else {
        for (size_t i = 1; i < breaks; i++)
            passage_add(builder, slice_of("\n"), start);
    }
    return end;
}

// Returns where the escape ends.
static size_t add_escape(PassageBuilder *builder, Slice text, size_t start, Quoting quoting,
                         bool *folded) {
    // A backslash at the end of a line joins it to the next.
    if (is_break(text.bytes[start + 1])) {
        if (quoting == QUOTING_YAML_DOUBLE) return fold(builder, text, start + 1, true, folded);
        return start + (slice_starts_with(slice_from(text, start + 1), "\r\n") ? 3 : 2);
    }

    size_t end = start;
    const int32_t code_point = read_escape(text, &end);
    if (code_point < 0) {
        passage_add(builder, slice_of("\\"), start);
        return start + 1;
    }

    const size_t before = builder->text.length;
    utf8_add(&builder->text, code_point);
    for (size_t i = before; i < builder->text.length; i++)
        PUSH(builder->text.arena, &builder->offsets, (int32_t)start);
    return end;
}

Passage passage_unquote(Arena *arena, const Source *source, Range inside, Quoting quoting,
                        bool *folded) {
    const bool single = quoting == QUOTING_YAML_SINGLE;
    const bool folds = quoting != QUOTING_CODE;

    const Passage verbatim = passage_verbatim(source, inside);
    const bool has_escape = memchr(verbatim.text.bytes, single ? '\'' : '\\', verbatim.text.length);
    const bool has_fold = folds && memchr(verbatim.text.bytes, '\n', verbatim.text.length);
    if (!has_escape && !has_fold) return verbatim;

    // The text starts where the source does, so that an index in it is an offset.
    const Slice text = slice_between(source->text, 0, inside.end);
    PassageBuilder builder = {.text.arena = arena};
    size_t at = inside.start;
    while (at < text.length) {
        const char byte = text.bytes[at];
        if (folds && is_white(byte)) {
            at = fold(&builder, text, at, false, folded);
        } else if (!single && byte == '\\' && at + 1 < text.length) {
            at = add_escape(&builder, text, at, quoting, folded);
        } else {
            const bool doubled_quote = single && byte == '\'';
            passage_add(&builder, slice_between(text, at, at + 1), at);
            at += doubled_quote ? 2 : 1;
        }
    }
    return passage_finish(&builder, inside.end);
}
