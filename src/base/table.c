#include "base/table.h"

#include "base/random.h"

struct TableEntry {
    uint64_t key;
    int32_t value;
    bool used;
};

static TableEntry *find(const Table *table, uint64_t key) {
    size_t at = (size_t)hash_mix(key) & (table->capacity - 1);
    while (table->entries[at].used && table->entries[at].key != key)
        at = (at + 1) & (table->capacity - 1);
    return &table->entries[at];
}

int32_t table_get(const Table *table, uint64_t key) {
    if (table->count == 0) return NONE;
    const TableEntry *entry = find(table, key);
    return entry->used ? entry->value : NONE;
}

int32_t *table_slot(Arena *arena, Table *table, uint64_t key) {
    if (table->count * 2 >= table->capacity) {
        const Table old = *table;
        table->capacity = old.capacity ? old.capacity * 2 : 64;
        table->entries = NEW_ARRAY(arena, TableEntry, table->capacity);
        for (size_t i = 0; i < old.capacity; i++)
            if (old.entries[i].used) *find(table, old.entries[i].key) = old.entries[i];
    }
    TableEntry *entry = find(table, key);
    if (!entry->used) {
        *entry = (TableEntry){.key = key, .value = NONE, .used = true};
        table->count++;
    }
    return &entry->value;
}
