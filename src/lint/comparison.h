// What has changed since an older copy of a pack.
#pragma once

#include "lint/pairing.h"

typedef enum { CHANGE_CHANGED, CHANGE_ADDED, CHANGE_REMOVED, CHANGE_KINDS } ChangeKind;

// A hop that both routes have, with another window.
typedef struct {
    int32_t hop; // in the newer route, from 1
    Leeway before, after;
} WindowChange;

typedef struct {
    ChangeKind kind;
    const PackLevel *before, *after; // one is NULL if the level was added or removed
    bool moved;                      // to another path, or it has another name
    bool verdict, route, findings;
    VEC(WindowChange) windows;
} Change;

typedef struct {
    const char *path;    // of the older copy, as it was given
    VEC(Change) changes; // in the pack's order, and then the removed levels
    int32_t counts[CHANGE_KINDS], unchanged;
    const PackLevel **earlier; // for each of the pack's levels, what it was; or NULL
} Comparison;

Comparison comparison_make(Arena *arena, const char *path, RootedPack older, RootedPack newer);
const char *comparison_kind_name(ChangeKind kind);
