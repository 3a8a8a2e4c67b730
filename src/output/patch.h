// A unified diff, as `patch -p1` and `git apply` take it.
#pragma once

#include "base/text.h"

// The two texts must have as many lines as each other. Adds nothing if they are the same.
void patch_write(Buffer *out, const char *path, Slice before, Slice after);
