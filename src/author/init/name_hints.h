// What the name of a file or a variable says about whether it holds a level.
#pragma once

#include "base/text.h"

typedef enum { HINT_NONE, HINT_LEVEL, HINT_OTHER } NameHint;

NameHint name_hints_of(Slice name);
// By the file's own name, or else by its folder's.
NameHint name_hints_of_path(Arena *arena, const char *path);
// Whether a name has one of `words`, whatever its case or number. Each of them ends in a space.
bool name_hints_has_word(Slice name, const char *words);
// The end of a file's name, from its last dot; empty if it has none.
const char *name_hints_suffix(const char *path);
// Each of `suffixes` ends in a space, so that ".js" is not found in ".json ".
bool name_hints_has_suffix(const char *path, const char *suffixes);
