#include "base/heap.h"

#include <stdbool.h>

static bool before(const HeapEntry *a, const HeapEntry *b) {
    if (a->major != b->major) return a->major < b->major;
    return a->minor != b->minor ? a->minor < b->minor : a->index < b->index;
}

void heap_push(Arena *arena, Heap *heap, HeapEntry entry) {
    PUSH(arena, heap, entry);
    int32_t at = heap->count - 1;
    for (; at > 0 && before(&entry, &heap->items[(at - 1) / 2]); at = (at - 1) / 2)
        heap->items[at] = heap->items[(at - 1) / 2];
    heap->items[at] = entry;
}

HeapEntry heap_pop(Heap *heap) {
    const HeapEntry first = heap->items[0];
    const HeapEntry moved = heap->items[--heap->count];
    int32_t at = 0;
    for (int32_t child = 1; child < heap->count; child = 2 * at + 1) {
        if (child + 1 < heap->count && before(&heap->items[child + 1], &heap->items[child]))
            child++;
        if (!before(&heap->items[child], &moved)) break;
        heap->items[at] = heap->items[child];
        at = child;
    }
    heap->items[at] = moved;
    return first;
}
