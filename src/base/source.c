#include "base/source.h"

#include "base/utf8.h"

enum { BLOCK = 256 };

Source source_make(Arena *arena, const char *path, Slice bytes) {
    Source source = {.path = path, .text = bytes};
    source.has_byte_order_mark = slice_starts_with(bytes, "\xef\xbb\xbf");
    if (source.has_byte_order_mark) source.text = slice_from(bytes, 3);
    // Only the start of an oversized file is ever pointed at.
    const Slice text = bytes.length > MAX_FILE_BYTES ? (Slice){source.text.bytes, 0} : source.text;
    size_t lines = 1;
    for (size_t i = 0; i < text.length; i++)
        lines += text.bytes[i] == '\n';
    if (lines > MAX_LINES + 2) lines = MAX_LINES + 2;
    source.line_starts = (Indexes){NEW_ARRAY(arena, int32_t, lines), 1, (int32_t)lines};
    for (size_t at = 0; (size_t)source.line_starts.count < lines;)
        PUSH(arena, &source.line_starts, (int32_t)(at = slice_find(text, at, slice_of("\n")) + 1));
    source.ascii = utf8_is_ascii(text);
    for (size_t at = 0, count = 0; !source.ascii && at <= text.length; at += BLOCK) {
        PUSH(arena, &source.code_points, (int32_t)count);
        count += utf8_count(
            slice_between(text, at, at + BLOCK < text.length ? at + BLOCK : text.length));
    }
    return source;
}

bool source_check(Arena *arena, const Source *source, Problem *problem) {
    const Slice text = source->text;
    const char *const save = "save the file as UTF-8";
    if (text.length + (source->has_byte_order_mark ? 3 : 0) > MAX_FILE_BYTES) {
        *problem = (Problem){
            {0, 0}, "the file is past the limit of 64 MiB", "split it into smaller files"};
        return false;
    }
    if (source->line_starts.count > MAX_LINES + 1) {
        *problem = (Problem){
            {0, 0},
            "the file is past the limit of 4 million lines, and a grid may have only 4,096 rows",
            "split it into smaller files"};
        return false;
    }
    const size_t zero = slice_find(text, 0, (Slice){"", 1});
    const size_t invalid = source->ascii ? text.length : utf8_first_invalid(text);
    if (slice_starts_with(text, "\xff\xfe") || slice_starts_with(text, "\xfe\xff"))
        *problem = (Problem){{0, 0}, "the file is UTF-16 or UTF-32, not UTF-8", save};
    else if (zero < text.length)
        *problem = (Problem){
            {zero, zero + 1},
            "the file is not UTF-8 text: it has a NUL byte, as binary and UTF-16 files do",
            save};
    else if (invalid < text.length)
        *problem = (Problem){
            {invalid, invalid + 1},
            text_format(arena, "the file is not UTF-8: byte 0x%02X is from another encoding",
                        (uint8_t)text.bytes[invalid]),
            save};
    else
        return true;
    return false;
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
    return (size_t)source->code_points.items[offset / BLOCK] +
           utf8_count(slice_between(source->text, offset / BLOCK * BLOCK, offset));
}

Position source_position(const Source *source, size_t offset) {
    if (offset > source->text.length) offset = source->text.length;
    const int32_t line = last_at_most(&source->line_starts, offset);
    const size_t before = code_points_before(source, (size_t)source->line_starts.items[line]);
    return (Position){line + 1, (int32_t)(code_points_before(source, offset) - before) + 1};
}

Slice source_line(const Source *source, int32_t line) {
    const Indexes *starts = &source->line_starts;
    if (line < 1 || line > starts->count) return slice_of("");
    Slice text =
        slice_between(source->text, (size_t)starts->items[line - 1],
                      line < starts->count ? (size_t)starts->items[line] - 1 : source->text.length);
    if (text.length > 0 && text.bytes[text.length - 1] == '\r') text.length--;
    return text;
}

Range source_range(const Source *source, Slice part) {
    const size_t start = (size_t)(part.bytes - source->text.bytes);
    return (Range){start, start + part.length};
}

Failure source_failure(const Source *source, Problem problem) {
    return (Failure){source->path, source_position(source, problem.range.start),
                     source_position(source, problem.range.end), problem.message, problem.help};
}

Problem *source_add_problem(Arena *arena, Problems *problems, Range range, const char *format,
                            ...) {
    va_list arguments;
    va_start(arguments, format);
    const Problem problem = {range, text_vformat(arena, format, arguments), NULL};
    va_end(arguments);
    PUSH(arena, problems, problem);
    return &LAST(problems);
}
