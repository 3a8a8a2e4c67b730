// A priority queue of indexes: least `major` first, then least `minor`, then least index.
#pragma once

#include "base/vec.h"

typedef struct {
    int64_t major, minor;
    int32_t index;
} HeapEntry;

typedef VEC(HeapEntry) Heap;

void heap_push(Arena *arena, Heap *heap, HeapEntry entry);
// The heap must not be empty.
HeapEntry heap_pop(Heap *heap);
