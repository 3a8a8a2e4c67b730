// Different ways to play one hop, for whoever wants the most forgiving: first those that a player
// would think of, then seeded ones.
#pragma once

#include "search/search.h"

enum { PLAIN_VARIANTS = 16 };

typedef struct {
    int32_t from, to; // places
    int32_t dashes;   // the most to spend
} Variants;

// Restarts the search for a player in this state at `from`. The same variants then follow, whatever
// the search has done before.
void hop_variants_begin(Search *search, State start, const Variants *variants);
// The inputs of the next one, counted from 0, up to a rest. False if it cannot have landed.
bool hop_variants_play(Arena *arena, Search *search, const Variants *variants, int32_t number,
                       Script *script);
