// Makes the edited text in one pass, leaving the original as it is.
#include "author/edit.h"

#include <assert.h>

Slice edit_apply(Arena *arena, Slice text, const Edits *edits) {
    if (edits->count == 0) return text;

    Buffer edited = {.arena = arena};
    size_t done = 0;
    FOR_EACH (const Edit, edit, edits) {
        assert(done <= edit->range.start && edit->range.end <= text.length);
        buffer_add(&edited, slice_between(text, done, edit->range.start));
        buffer_add(&edited, edit->text);
        done = edit->range.end;
    }
    buffer_add(&edited, slice_from(text, done));
    return buffer_slice(&edited);
}

Document edit_document(Arena *arena, const Document *document, Slice text) {
    Source *source = NEW(arena, Source);
    *source = source_make(arena, document->source->path, text);
    Document edited = document_split(arena, document->config, source, document->absolute_path);
    edited.abandoned = document->abandoned;
    return edited;
}
