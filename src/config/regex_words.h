// Makes a combining mark part of a word in a pattern.
#pragma once

#include "base/text.h"

// A valid pattern with its `\w`, `\W`, `\b` and `\B` widened.
Slice regex_words_widen(Arena *arena, Slice pattern);
