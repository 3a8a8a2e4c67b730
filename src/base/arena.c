// An arena is a chain of blocks. It hands out the newest from front to back, and each block is
// twice the last, up to a limit.
#include "base/arena.h"

#include <assert.h>
#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// Under AddressSanitizer every allocation gets a block of its own, so that overruns are seen.
#ifdef HOPLINT_SANITIZE
enum { FIRST_BLOCK = 0, LARGEST_BLOCK = 0 };
#else
enum { FIRST_BLOCK = 16 << 10, LARGEST_BLOCK = 1 << 20 };
#endif

struct ArenaBlock {
    ArenaBlock *previous;
    size_t size;
    alignas(max_align_t) unsigned char bytes[];
};

static void add_block(Arena *arena, size_t least_size) {
    size_t capacity = arena->block ? arena->block->size * 2 : FIRST_BLOCK;
    if (capacity > LARGEST_BLOCK) capacity = LARGEST_BLOCK;
    if (capacity < least_size) capacity = least_size;

    ArenaBlock *block = malloc(sizeof(ArenaBlock) + capacity);
    if (!block) arena_out_of_memory();
    block->previous = arena->block;
    block->size = capacity;
    arena->block = block;
}

static void *take(Arena *arena, size_t size) {
    // Below this, none of the sums that follow can overflow.
    if (size > SIZE_MAX / 2) arena_out_of_memory();

    const size_t alignment = alignof(max_align_t);
    size_t start = (arena->used + alignment - 1) / alignment * alignment;
    if (!arena->block || start + size > arena->block->size) {
        add_block(arena, size);
        start = 0;
    }

    arena->used = start + size;
    assert(arena->used <= arena->block->size);
    return arena->block->bytes + start;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    if (size > 0 && count > SIZE_MAX / size) arena_out_of_memory();
    return memset(take(arena, count * size), 0, count * size);
}

void *arena_grow(Arena *arena, const void *old, size_t old_size, size_t new_size) {
    assert(old_size <= new_size);
    void *memory = take(arena, new_size);
    if (old_size > 0) memcpy(memory, old, old_size);
    return memory;
}

void arena_reset(Arena *arena) {
    // A block made for one huge allocation is not worth holding on to.
    ArenaBlock *kept = NULL;
    if (arena->block && arena->block->size <= LARGEST_BLOCK) {
        kept = arena->block;
        arena->block = kept->previous;
        kept->previous = NULL;
    }

    arena_free(arena);
    arena->block = kept;
}

void arena_free(Arena *arena) {
    while (arena->block) {
        ArenaBlock *previous = arena->block->previous;
        free(arena->block);
        arena->block = previous;
    }
    arena->used = 0;
}
