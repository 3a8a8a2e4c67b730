// The legend: which characters, tokens or things in a map stand for which kind of tile.
#pragma once

#include "base/table.h"
#include "config/selector.h"

// The plain kinds come first, and each is a key of the legend. The rest are the parts of its
// `locks` and `portals`.
enum { LEGEND_PLAIN_KIND_COUNT = 13, LEGEND_KIND_COUNT = 17, NOT_A_TILE = -1 };

typedef struct {
    const char *key; // in the settings
    char character;  // in the default legend, which patterns are written in
    Tiles tiles;
} LegendKind;

extern const LegendKind LEGEND_KINDS[LEGEND_KIND_COUNT];

typedef struct {
    Slice token;
    Tiles tiles;
    Ties ties;
} LegendEntry;

typedef struct {
    bool press;
    const char *exit; // how a message names its `to`
} LegendPortal;

typedef struct {
    VEC(LegendEntry) entries; // in the order written
    int32_t by_byte[256];     // the tiles of each token of one byte
    int32_t entry_by_byte[256];
    Table entry_by_hash; // for longer tokens
    Tiles kinds;         // all that it has a token or a selector for
    VEC(LegendPortal) portals;
    Selectors selectors; // for maps; kind by kind, in the order written
    int32_t term_count;  // of all the selectors
} Legend;

// Only such a legend can read a map.
static inline bool legend_has_selectors(const Legend *legend) {
    return legend->selectors.count > 0;
}

// With no tiles at all.
Legend *legend_make(Arena *arena);
// Adds an entry, or replaces the one with its token.
void legend_put(Arena *arena, Legend *legend, LegendEntry entry);
// The tiles of a token, or NOT_A_TILE.
int32_t legend_find(const Legend *legend, Slice token);
// The entry of a token, or NULL.
const LegendEntry *legend_entry(const Legend *legend, Slice token);
// The first token of a kind; an empty slice if there is none.
Slice legend_token(const Legend *legend, Tiles tiles);
// The key in the settings of one of these kinds.
const char *legend_kind_key(Tiles tiles);
// The default character that best shows a cell.
char legend_default_character(Tiles tiles);
