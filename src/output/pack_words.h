// What the formats of `hoplint report` say alike. All of it is safe to print, and none is escaped.
#pragma once

#include "lint/comparison.h"

typedef enum {
    COLUMN_LEVEL,
    COLUMN_VERDICT,
    COLUMN_SECONDS,
    COLUMN_HOPS,
    COLUMN_DASHES,
    COLUMN_WINDOW,
    COLUMN_STRETCH,
    COLUMN_ENCOUNTERS,
    COLUMN_CURVE,
    COLUMN_FINDINGS,
    COLUMN_COUNT,
} PackColumn;

typedef struct {
    const char *cells[COLUMN_COUNT];
} PackRow;

extern const PackRow PACK_WORDS_HEADINGS;

static inline bool pack_words_is_number(PackColumn column) {
    return column >= COLUMN_SECONDS && column <= COLUMN_ENCOUNTERS;
}

PackRow pack_words_row(Arena *arena, const PackLevel *level);
// Of a level with a bend: "the narrowest window is 50 ms, at hop 3, after 250 ms".
const char *pack_words_bend(Arena *arena, const PackLevel *level);
// One phrase for each thing that changed, but for a move. None holds text of the user's.
Strings pack_words_change(Arena *arena, const Change *change);
// "2 changed, 1 added, 7 unchanged".
const char *pack_words_changes(Arena *arena, const Comparison *comparison);
// "8 levels: 7 completable, 1 open; 1 spike".
const char *pack_words_summary(Arena *arena, const Pack *pack);
// A line for each failure, and for each file that may be a level and was passed over.
Strings pack_words_gaps(Arena *arena, const Report *report);
