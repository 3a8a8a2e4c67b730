// The protocol's positions: lines and UTF-16 units, both from 0.
#pragma once

#include "base/json.h"
#include "base/source.h"

json_t *position_span(const Source *source, Position start, Position end);
json_t *position_range(const Source *source, Range range);
// The offset in the source's text; a position past a line's end, or the text's, is at that end.
size_t position_offset(const Source *source, const json_t *position);
