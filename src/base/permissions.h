// Who may use a file: its owner, group, mode and access list.
#pragma once

#include "base/text.h"

// Gives those of `original` to a new file, which is open. False if the copy would not be open to
// the same group, or to those on the access list.
bool permissions_copy(Arena *arena, const char *original, const char *copy, int descriptor);
