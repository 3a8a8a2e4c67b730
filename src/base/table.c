// Open addressing with linear probing. The capacity is a power of two, and at most half is used, so
// that a probe always ends.
#include "base/table.h"

#include <assert.h>
#include <string.h>

#include "base/random.h"
#include "base/vec.h"

struct TableEntry {
    uint64_t key;
    int32_t value;
    bool used;
};

// The entry that holds the key, or the free one where it would go.
static TableEntry *find(const Table *table, uint64_t key) {
    const size_t mask = table->capacity - 1;
    assert(table->count < table->capacity && (table->capacity & mask) == 0);

    size_t at = (size_t)hash_mix(key) & mask;
    while (table->entries[at].used && table->entries[at].key != key)
        at = (at + 1) & mask;
    return &table->entries[at];
}

int32_t table_get(const Table *table, uint64_t key) {
    if (table->count == 0) return NONE;
    const TableEntry *entry = find(table, key);
    return entry->used ? entry->value : NONE;
}

static void grow(Arena *arena, Table *table) {
    enum { FIRST_CAPACITY = 64 };
    const Table old = *table;
    table->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    table->entries = NEW_ARRAY(arena, TableEntry, table->capacity);

    for (size_t i = 0; i < old.capacity; i++)
        if (old.entries[i].used) *find(table, old.entries[i].key) = old.entries[i];
}

int32_t *table_slot(Arena *arena, Table *table, uint64_t key) {
    if (table->count * 2 >= table->capacity) grow(arena, table);

    TableEntry *entry = find(table, key);
    if (!entry->used) {
        *entry = (TableEntry){.key = key, .value = NONE, .used = true};
        table->count++;
    }
    return &entry->value;
}

Table table_copy(Arena *arena, const Table *table) {
    Table copy = *table;
    copy.entries = COPY_ARRAY(arena, table->entries, table->capacity);
    return copy;
}

void table_clear(Table *table) {
    enum { ROOM_PER_ENTRY = 64, SMALL_ROOM = 1024 };
    if (table->count == 0) return;

    if (table->capacity > SMALL_ROOM + ROOM_PER_ENTRY * table->count) {
        *table = (Table){0};
        return;
    }
    memset(table->entries, 0, table->capacity * sizeof *table->entries);
    table->count = 0;
}
