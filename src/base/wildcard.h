// The shell's patterns, matched byte by byte, and in the same way on every system.
#pragma once

#include "base/slice.h"

// `*` is any text and `?` any byte, slashes included. `[a-c]`, `[!a-c]` and `[[:digit:]]` are sets.
// A backslash makes the next byte plain.
bool wildcard_matches(const char *pattern, Slice text);
