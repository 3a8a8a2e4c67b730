// Writes a legend of characters or tokens, with only what is sure filled in.
#pragma once

#include "author/init/token_tally.h"
#include "config/legend.h"

typedef struct {
    const char *entries;          // the lines under `legend:`, not indented
    int32_t unplaced;             // the tokens that are left for the user
    bool is_usual;                // the levels are drawn in hoplint's own characters
    bool lacks_spawn, lacks_goal; // no token could be one
} TokenLegend;

// `usual` is the default legend.
TokenLegend token_legend_make(Arena *arena, const Legend *usual, const TokenTally *tally,
                              bool has_separator);
