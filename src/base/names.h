// Lists of the words that are allowed somewhere: finding one, and helping with a wrong one.
#pragma once

#include "base/slice.h"

// Of the names that resemble `word`, the one that is the fewest edits away; NULL if none does.
const char *names_nearest(Slice word, const char *const *names, int32_t count);
// "a, b or c".
const char *names_list(Arena *arena, const char *const *names, int32_t count);
// What to say of a word that is not among `names`: a guess, or else the names if they are few.
// `lister` is a command that lists them, or NULL.
const char *names_advice(Arena *arena, Slice word, const Strings *names, const char *lister);
// The index of `word` among `names`, or -1.
int32_t names_find(Slice word, const char *const *names, int32_t count);
