// Counts the characters, or tokens, of some grids.
#pragma once

#include "base/table.h"
#include "base/text.h"

enum { MOST_TOKENS = 1000 }; // any more are not counted

typedef struct {
    Slice token;
    int64_t count;
    int32_t lone;     // the grids that have it just once, or in one upright stack
    int32_t footings; // the grids in whose last row it is the commonest
} TokenCount;

// A zeroed tally is empty.
typedef struct {
    VEC(TokenCount) tokens; // the commonest first
    int64_t cells;
    int32_t grids;
} TokenTally;

// The tally of one grid. Its tokens are borrowed from the rows.
TokenTally token_tally_of(Arena *arena, const Slices *rows, const char *separator);
// Adds one tally to another, copying its tokens.
void token_tally_add(Arena *arena, TokenTally *sum, const TokenTally *more);
// NULL if it was never seen.
const TokenCount *token_tally_find(const TokenTally *tally, const char *token);
// The token that surely stands for air, or NULL.
const TokenCount *token_tally_air(const TokenTally *tally);
// Whether most grids have the token just once, as they have a spawn.
bool token_tally_is_marker(const TokenTally *tally, const TokenCount *token);
