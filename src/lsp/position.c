#include "lsp/position.h"

#include "base/number.h"
#include "base/utf8.h"

// Takes a character off the line, and returns how many UTF-16 units it has.
static int32_t take_units(Slice *line) {
    return utf8_next(line) > 0xffff ? 2 : 1;
}

// An editor that sends the byte order mark counts it.
static int32_t first_unit(const Source *source, int64_t line) {
    return line == 0 && source->has_byte_order_mark;
}

static json_t *lsp_position(const Source *source, Position at) {
    const int32_t line = max_int(at.line - 1, 0);
    int32_t units = first_unit(source, line);
    Slice rest = source_line(source, at.line);

    if (source->ascii) {
        units += clamp_int(at.column - 1, 0, (int32_t)rest.length);
    } else {
        for (int32_t column = 1; column < at.column && rest.length > 0; column++)
            units += take_units(&rest);
    }
    return json_pack("{s:i, s:i}", "line", line, "character", units);
}

json_t *position_span(const Source *source, Position start, Position end) {
    return json_pack("{s:o, s:o}", "start", lsp_position(source, start), "end",
                     lsp_position(source, end));
}

json_t *position_range(const Source *source, Range range) {
    return position_span(source, source_position(source, range.start),
                         source_position(source, range.end));
}

size_t position_offset(const Source *source, const json_t *position) {
    const int64_t line = json_integer_value(json_object_get(position, "line"));
    const int64_t wanted = json_integer_value(json_object_get(position, "character"));
    if (line < 0) return 0;
    if (line >= source->line_starts.count) return source->text.length;

    Slice rest = source_line(source, (int32_t)line + 1);
    int64_t units = first_unit(source, line);
    while (units < wanted && rest.length > 0)
        units += take_units(&rest);
    return source_range(source, rest).start;
}
