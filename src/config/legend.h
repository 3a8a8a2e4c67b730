// The legend: which characters, tokens or things in a map stand for which kind of tile.
#pragma once

#include "base/table.h"
#include "config/selector.h"

enum { LEGEND_KIND_COUNT = 10, NOT_A_TILE = -1 };

typedef struct {
    const char *key; // in the settings
    char character;  // in the default legend, which patterns are written in
    Tiles tiles;
} LegendKind;

extern const LegendKind LEGEND_KINDS[LEGEND_KIND_COUNT];

typedef struct {
    Slice token;
    Tiles tiles;
} LegendEntry;

typedef struct {
    VEC(LegendEntry) entries; // in the order written
    int16_t by_byte[256];     // for tokens of one byte
    Table by_hash;
    Selectors selectors; // for maps; kind by kind, in the order written
    int32_t term_count;  // of all the selectors
} Legend;

// Only such a legend can read a map.
static inline bool legend_has_selectors(const Legend *legend) {
    return legend->selectors.count > 0;
}

// Text is split into its characters; the items of a list are whole tokens. A mapping is a
// selector.
const Legend *legend_read(Reader *reader, const Yaml *node);
// The tiles of a token, or NOT_A_TILE.
int32_t legend_find(const Legend *legend, Slice token);
// The first token of a kind; an empty slice if there is none.
Slice legend_token(const Legend *legend, Tiles tiles);
// The key in the settings of one of these kinds.
const char *legend_kind_key(Tiles tiles);
// Whether a selector gives this kind.
bool legend_selects(const Legend *legend, Tiles tiles);
// The default character that best shows a cell.
char legend_default_character(Tiles tiles);
