// Every cell of a level is looked up here, so a token of one byte takes one array access. A longer
// one is hashed, both as written and in its canonical Unicode spelling.
#include "config/legend.h"

#include <assert.h>

#include "base/random.h"
#include "base/utf8.h"

const LegendKind LEGEND_KINDS[LEGEND_KIND_COUNT] = {
    {.key = "empty", .character = '.', .tiles = TILE_EMPTY},
    {.key = "solid", .character = '#', .tiles = TILE_SOLID},
    {.key = "one_way", .character = '-', .tiles = TILE_ONE_WAY},
    {.key = "hazard", .character = '^', .tiles = TILE_HAZARD},
    {.key = "spawn", .character = 'P', .tiles = TILE_SPAWN},
    {.key = "checkpoint", .character = 'C', .tiles = TILE_CHECKPOINT},
    {.key = "goal", .character = 'G', .tiles = TILE_GOAL},
    {.key = "encounter", .character = 'E', .tiles = TILE_ENCOUNTER},
    {.key = "pickup", .character = '*', .tiles = TILE_PICKUP},
    {.key = "ladder", .character = 'H', .tiles = TILE_LADDER},
    {.key = "spring", .character = 'S', .tiles = TILE_SPRING},
    {.key = "moving", .character = '~', .tiles = TILE_MOVING},
    {.key = "unmodelled", .character = '?', .tiles = TILE_UNMODELLED},
    {.key = "key", .character = 'k', .tiles = TILE_KEY},
    {.key = "door", .character = 'D', .tiles = TILE_DOOR},
    {.key = "portal", .character = 'O', .tiles = TILE_PORTAL},
    {.key = "portal exit", .character = '@', .tiles = TILE_PORTAL_EXIT},
};

static uint64_t hash_of(Slice token) {
    return hash_bytes(0, token.bytes, token.length);
}

static int32_t find_exactly(const Legend *legend, Slice token) {
    if (token.length == 1) return legend->entry_by_byte[(uint8_t)token.bytes[0]];
    return table_get(&legend->entry_by_hash, hash_of(token));
}

// The index of a token's entry, or NONE.
static int32_t find_entry(const Legend *legend, Slice token) {
    const int32_t index = find_exactly(legend, token);
    if (index != NONE || legend->entry_by_hash.count == 0 || utf8_is_ascii(token)) return index;

    // Editors differ in how they spell an accent or an emoji.
    Arena scratch = {0};
    const int32_t respelled = find_exactly(legend, utf8_canonical(&scratch, token));
    arena_free(&scratch);
    return respelled;
}

const LegendEntry *legend_entry(const Legend *legend, Slice token) {
    const int32_t index = find_entry(legend, token);
    return index == NONE ? NULL : &ITEM(&legend->entries, index);
}

int32_t legend_find(const Legend *legend, Slice token) {
    if (token.length == 1) return legend->by_byte[(uint8_t)token.bytes[0]];
    const LegendEntry *entry = legend_entry(legend, token);
    return entry ? entry->tiles : NOT_A_TILE;
}

Legend *legend_make(Arena *arena) {
    Legend *legend = NEW(arena, Legend);
    for (int32_t i = 0; i < COUNT_OF(legend->by_byte); i++) {
        legend->by_byte[i] = NOT_A_TILE;
        legend->entry_by_byte[i] = NONE;
    }
    return legend;
}

static void add_spelling(Arena *arena, Legend *legend, Slice spelling, int32_t index) {
    if (spelling.length != 1) {
        *table_slot(arena, &legend->entry_by_hash, hash_of(spelling)) = index;
        return;
    }
    legend->entry_by_byte[(uint8_t)spelling.bytes[0]] = index;
    legend->by_byte[(uint8_t)spelling.bytes[0]] = ITEM(&legend->entries, index).tiles;
}

void legend_put(Arena *arena, Legend *legend, LegendEntry entry) {
    int32_t index = find_entry(legend, entry.token);
    if (index == NONE) {
        index = legend->entries.count;
        PUSH(arena, &legend->entries, entry);
    }
    ITEM(&legend->entries, index) = entry;
    legend->kinds |= entry.tiles;

    add_spelling(arena, legend, entry.token, index);
    if (!utf8_is_ascii(entry.token))
        add_spelling(arena, legend, utf8_canonical(arena, entry.token), index);
}

Slice legend_token(const Legend *legend, Tiles tiles) {
    FOR_EACH (const LegendEntry, entry, &legend->entries)
        if (entry->tiles == tiles) return entry->token;
    return slice_of("");
}

const char *legend_kind_key(Tiles tiles) {
    for (int32_t i = 1; i < LEGEND_KIND_COUNT; i++)
        if (tiles & LEGEND_KINDS[i].tiles) return LEGEND_KINDS[i].key;
    return LEGEND_KINDS[0].key;
}

char legend_default_character(Tiles tiles) {
    if (tiles & (TILE_SPAWN | TILE_GOAL)) tiles &= TILE_SPAWN | TILE_GOAL;
    // The top of a ladder is a one-way floor too.
    if (tiles & TILE_LADDER) tiles &= (Tiles)~TILE_ONE_WAY;
    for (int32_t i = 1; i < LEGEND_KIND_COUNT; i++)
        if (tiles & LEGEND_KINDS[i].tiles) return LEGEND_KINDS[i].character;
    return LEGEND_KINDS[0].character;
}
