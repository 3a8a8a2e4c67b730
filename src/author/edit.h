// Changes to the text of a file.
#pragma once

#include "level/document.h"

typedef struct {
    Range range;
    Slice text;
} Edit;

typedef VEC(Edit) Edits;

// The edits must be in order, and must not overlap.
Slice edit_apply(Arena *arena, Slice text, const Edits *edits);
// The same file as it would read with another text.
Document edit_document(Arena *arena, const Document *document, Slice text);
