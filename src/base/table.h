// A hash table from 64-bit keys to indexes. A zeroed Table is empty.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

// The index of nothing.
enum { NONE = -1 };

typedef struct TableEntry TableEntry;

typedef struct {
    TableEntry *entries;
    size_t count, capacity;
} Table;

// The value under `key`, or NONE.
int32_t table_get(const Table *table, uint64_t key);
// Where the value under `key` is kept; it holds NONE if the key is new. Valid until the next call.
int32_t *table_slot(Arena *arena, Table *table, uint64_t key);
Table table_copy(Arena *arena, const Table *table);
// Empties it, in time that follows what it held. Its room is kept for reuse if that allows.
void table_clear(Table *table);

// For a table that is a set. Returns whether the key is new.
static inline bool table_add(Arena *arena, Table *table, uint64_t key) {
    int32_t *slot = table_slot(arena, table, key);
    const bool added = *slot == NONE;
    *slot = 0;
    return added;
}

static inline uint64_t pair_key(int32_t first, int32_t second) {
    return (uint64_t)(uint32_t)first << 32 | (uint32_t)second;
}
