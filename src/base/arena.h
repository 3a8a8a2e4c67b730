// An arena owns the memory of one unit of work and frees it at once. Allocation never returns
// NULL: running out of memory is decided in one place, arena_out_of_memory().
#pragma once

#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;

// A zeroed Arena is empty and ready to use.
typedef struct {
    ArenaBlock *block;
    size_t used;
} Arena;

// Aborts. A program may define its own, to end in another way.
_Noreturn void arena_out_of_memory(void);

// Returns zeroed memory.
void *arena_alloc(Arena *arena, size_t count, size_t size);
// Returns `new_size` bytes that start with a copy of `old`. The rest is not initialised.
void *arena_grow(Arena *arena, const void *old, size_t old_size, size_t new_size);
// Frees everything, but keeps one block for the next unit of work.
void arena_reset(Arena *arena);
void arena_free(Arena *arena);

#define NEW(arena, type) ((type *)arena_alloc(arena, 1, sizeof(type)))
#define NEW_ARRAY(arena, type, count) ((type *)arena_alloc(arena, (size_t)(count), sizeof(type)))
