// A binary heap in an array: the children of item i are 2i + 1 and 2i + 2, and neither comes before
// it.
#include "base/heap.h"

#include <assert.h>
#include <stdbool.h>

static bool before(const HeapEntry *a, const HeapEntry *b) {
    if (a->major != b->major) return a->major < b->major;
    if (a->minor != b->minor) return a->minor < b->minor;
    return a->index < b->index;
}

void heap_push(Arena *arena, Heap *heap, HeapEntry entry) {
    PUSH(arena, heap, entry);

    int32_t hole = heap->count - 1;
    while (hole > 0) {
        const int32_t parent = (hole - 1) / 2;
        if (!before(&entry, &heap->items[parent])) break;
        heap->items[hole] = heap->items[parent];
        hole = parent;
    }
    heap->items[hole] = entry;
}

HeapEntry heap_pop(Heap *heap) {
    assert(heap->count > 0);
    const HeapEntry first = heap->items[0];
    const HeapEntry last = heap->items[--heap->count];

    // The hole at the root sinks until the last entry fits in it.
    int32_t hole = 0;
    for (int32_t child = 1; child < heap->count; child = 2 * hole + 1) {
        const int32_t sibling = child + 1;
        if (sibling < heap->count && before(&heap->items[sibling], &heap->items[child]))
            child = sibling;
        if (!before(&heap->items[child], &last)) break;
        heap->items[hole] = heap->items[child];
        hole = child;
    }
    heap->items[hole] = last;
    return first;
}
