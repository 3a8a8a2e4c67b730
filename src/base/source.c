// Two indexes make a position quick to find: where each line starts, and how many code points come
// before each block of bytes. With the second, a column costs little even on a huge line.
#include "base/source.h"

#include <assert.h>

#include "base/utf8.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { BLOCK = 256 };

static Indexes index_lines(Arena *arena, Slice text) {
    size_t count = 1;
    for (size_t i = 0; i < text.length; i++)
        count += text.bytes[i] == '\n';
    // Just enough for source_check() to see that there are too many.
    if (count > MAX_LINES + 2) count = MAX_LINES + 2;

    int32_t *starts = NEW_ARRAY(arena, int32_t, count);
    for (size_t line = 1; line < count; line++)
        starts[line] = (int32_t)slice_find(text, (size_t)starts[line - 1], slice_of("\n")) + 1;
    return (Indexes){.items = starts, .count = (int32_t)count, .capacity = (int32_t)count};
}

static Indexes index_code_points(Arena *arena, Slice text) {
    Indexes counts = {0};
    size_t count = 0;
    for (size_t start = 0; start <= text.length; start += BLOCK) {
        const size_t end = start + BLOCK < text.length ? start + BLOCK : text.length;
        PUSH(arena, &counts, (int32_t)count);
        count += utf8_count(slice_between(text, start, end));
    }
    return counts;
}

Source source_make(Arena *arena, const char *path, Slice bytes) {
    Source source = {.path = path, .text = bytes};
    source.has_byte_order_mark = slice_starts_with(bytes, BYTE_ORDER_MARK);
    if (source.has_byte_order_mark) source.text = slice_from(bytes, strlen(BYTE_ORDER_MARK));

    // Only the start of an oversized file is ever pointed at.
    Slice indexed = source.text;
    if (bytes.length > MAX_FILE_BYTES) indexed.length = 0;

    source.line_starts = index_lines(arena, indexed);
    source.ascii = utf8_is_ascii(indexed);
    if (!source.ascii) source.code_points = index_code_points(arena, indexed);
    return source;
}

static const char *size_fault(const Source *source) {
    const size_t mark = source->has_byte_order_mark ? strlen(BYTE_ORDER_MARK) : 0;
    if (mark + source->text.length > MAX_FILE_BYTES) return "the file is past the limit of 64 MiB";
    if (source->line_starts.count > MAX_LINES + 1)
        return "the file is past the limit of 4 million lines, and a grid may have only 4,096 rows";
    return NULL;
}

// Sets `*range` if one byte is to blame.
static const char *encoding_fault(Arena *arena, const Source *source, Range *range) {
    const Slice text = source->text;
    if (slice_starts_with(text, "\xff\xfe") || slice_starts_with(text, "\xfe\xff"))
        return "the file is UTF-16 or UTF-32, not UTF-8";

    const size_t zero = slice_find(text, 0, (Slice){.bytes = "", .length = 1});
    if (zero < text.length) {
        *range = (Range){.start = zero, .end = zero + 1};
        return "the file is not UTF-8 text: it has a NUL byte, as binary and UTF-16 files do";
    }

    const size_t invalid = source->ascii ? text.length : utf8_first_invalid(text);
    if (invalid == text.length) return NULL;
    *range = (Range){.start = invalid, .end = invalid + 1};
    return text_format(arena, "the file is not UTF-8: byte 0x%02X is from another encoding",
                       (uint8_t)text.bytes[invalid]);
}

bool source_check(Arena *arena, const Source *source, Problem *problem) {
    const char *fault = size_fault(source);
    if (fault) {
        *problem = (Problem){.message = fault, .help = "split it into smaller files"};
        return false;
    }

    Range range = {0};
    fault = encoding_fault(arena, source, &range);
    if (fault) {
        *problem = (Problem){.range = range, .message = fault, .help = "save the file as UTF-8"};
        return false;
    }
    return true;
}

// The index of the last value that is at most `wanted`. The first value is 0.
static int32_t last_at_most(const Indexes *values, size_t wanted) {
    int32_t low = 0, high = values->count - 1;
    while (low < high) {
        const int32_t middle = low + (high - low + 1) / 2;
        if ((size_t)values->items[middle] <= wanted)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

static size_t code_points_before(const Source *source, size_t offset) {
    if (source->ascii) return offset;

    const size_t block = offset / BLOCK;
    assert(block < (size_t)source->code_points.count);
    const Slice within_block = slice_between(source->text, block * BLOCK, offset);
    return (size_t)source->code_points.items[block] + utf8_count(within_block);
}

Position source_position(const Source *source, size_t offset) {
    if (offset > source->text.length) offset = source->text.length;

    const int32_t line = last_at_most(&source->line_starts, offset);
    const size_t line_start = (size_t)source->line_starts.items[line];
    const size_t column =
        code_points_before(source, offset) - code_points_before(source, line_start);
    return (Position){.line = line + 1, .column = (int32_t)column + 1};
}

Slice source_line(const Source *source, int32_t line) {
    const Indexes *starts = &source->line_starts;
    if (line < 1 || line > starts->count) return slice_of("");

    const size_t start = (size_t)starts->items[line - 1];
    const size_t end = line < starts->count ? (size_t)starts->items[line] - 1 : source->text.length;
    Slice text = slice_between(source->text, start, end);
    if (text.length > 0 && text.bytes[text.length - 1] == '\r') text.length--;
    return text;
}

Range source_range(const Source *source, Slice part) {
    const size_t start = (size_t)(part.bytes - source->text.bytes);
    return (Range){.start = start, .end = start + part.length};
}

Failure source_failure(const Source *source, Problem problem) {
    return (Failure){
        .path = source->path,
        .start = source_position(source, problem.range.start),
        .end = source_position(source, problem.range.end),
        .message = problem.message,
        .help = problem.help,
    };
}

Problem *source_add_problem(Arena *arena, Problems *problems, Range range, const char *format,
                            ...) {
    va_list arguments;
    va_start(arguments, format);
    const Problem problem = {.range = range, .message = text_vformat(arena, format, arguments)};
    va_end(arguments);
    PUSH(arena, problems, problem);
    return &LAST(problems);
}
