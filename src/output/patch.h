// A unified diff, as `patch -p1` and `git apply` take it.
#pragma once

#include "base/text.h"

typedef struct {
    const char *absolute_path;
    Slice hunks;
} PatchedFile;

typedef VEC(PatchedFile) Patch;

// The two texts must have as many lines as each other. Adds nothing if they are the same.
void patch_add(Arena *arena, Patch *patch, const char *absolute_path, Slice before, Slice after);
// Paths start from the working folder. If a file is outside that, they start from the nearest
// folder above it that holds them all, and a first line says which.
void patch_write(Buffer *out, const Patch *patch);
