// Text taken from a source, perhaps with its escapes decoded, that still knows where each of its
// bytes came from.
#pragma once

#include "base/source.h"

typedef struct {
    Slice text;
    size_t start;           // in the source, if the text is there verbatim
    const int32_t *offsets; // else one for each byte, and one for the end
} Passage;

typedef VEC(Passage) Passages;

static inline size_t passage_offset(Passage passage, size_t index) {
    return passage.offsets ? (size_t)passage.offsets[index] : passage.start + index;
}

// `part` must lie within the passage's text.
Passage passage_part(Passage passage, Slice part);
Range passage_range(Passage passage);
Passage passage_verbatim(const Source *source, Range range);

// Set `text.arena` and zero the rest.
typedef struct {
    Buffer text;
    Indexes offsets;
} PassageBuilder;

// Adds text that stands for what is written at `offset`.
void passage_add(PassageBuilder *builder, Slice text, size_t offset);
Passage passage_finish(PassageBuilder *builder, size_t end);

typedef enum {
    QUOTING_YAML_SINGLE,
    QUOTING_YAML_DOUBLE,
    QUOTING_CODE, // backslash escapes, with line breaks kept; also for JSON
} Quoting;

// Decodes what stands between two quotes. Sets `*folded` if YAML joins two lines with a space.
Passage passage_unquote(Arena *arena, const Source *source, Range inside, Quoting quoting,
                        bool *folded);
