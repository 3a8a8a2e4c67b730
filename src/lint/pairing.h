// Which level of an older copy of a pack is which level of the pack.
#pragma once

#include "lint/pack.h"

// A pack, and the absolute file or folder that its paths are taken from.
typedef struct {
    const Pack *pack;
    const char *root;
} RootedPack;

typedef struct {
    int32_t index; // among the older levels, or NONE
    bool moved;    // from another path within the pack
} Partner;

// What each of the newer levels was.
Partner *pairing_find(Arena *arena, RootedPack older, RootedPack newer);
// The deepest file or folder that takes in both absolute paths. `root` may be NULL.
const char *pairing_common_root(Arena *arena, const char *root, const char *path);
