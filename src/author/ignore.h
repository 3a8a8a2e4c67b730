// Writes an `ignore` for one finding into its level's own settings.
#pragma once

#include "author/edit.h"
#include "lint/lint.h"

// `index` is the level's, from 0. False if its reader offers no editing, or it is written in a way
// that leaves no place for one.
bool ignore_edit(Arena *arena, const Document *document, int32_t index, const Finding *finding,
                 Edit *edit);
