// Base64, as editors write it: the standard alphabet, perhaps wrapped or indented.
#pragma once

#include "base/slice.h"

// Passes over white space, and does without the padding. False unless the rest is base64: `fault`
// is then the offset in `text` of the first wrong byte, or its length if it is cut short.
bool base64_decode(Arena *arena, Slice text, Slice *bytes, size_t *fault);
