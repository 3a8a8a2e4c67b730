// Lists of the words that are allowed somewhere: finding one, and helping with a wrong one.
#pragma once

#include "base/slice.h"

// The name that takes the fewest edits to reach from `word`; NULL if there are no names.
const char *names_nearest(Slice word, const char *const *names, int32_t count);
// "a, b or c".
const char *names_list(Arena *arena, const char *const *names, int32_t count);
// The index of `word` among `names`, or -1.
int32_t names_find(Slice word, const char *const *names, int32_t count);
