#include "author/init/token_tally.h"

#include "base/number.h"
#include "base/random.h"
#include "level/rows/row.h"

static int by_count(const void *left, const void *right) {
    const TokenCount *a = left, *b = right;
    if (a->count != b->count) return compare_int(b->count, a->count);
    if (a->token.length != b->token.length)
        return compare_int((int64_t)a->token.length, (int64_t)b->token.length);
    return memcmp(a->token.bytes, b->token.bytes, a->token.length);
}

// Where a token is in the tally, to which it is added if it is new. NONE if there is no room.
static int32_t index_of(Arena *arena, TokenTally *tally, Table *indexes, Slice token) {
    const uint64_t key = hash_bytes(0, token.bytes, token.length);
    const int32_t known = table_get(indexes, key);
    if (known != NONE || tally->tokens.count == MOST_TOKENS) return known;

    *table_slot(arena, indexes, key) = tally->tokens.count;
    PUSH(arena, &tally->tokens, (TokenCount){.token = token});
    return tally->tokens.count - 1;
}

static void mark_footing(TokenTally *tally, const Indexes *last_row) {
    int32_t counts[MOST_TOKENS] = {0};
    int32_t best = NONE;
    FOR_EACH (const int32_t, index, last_row) {
        if (*index == NONE) continue;
        counts[*index]++;
        if (best == NONE || counts[*index] > counts[best]) best = *index;
    }
    if (best != NONE) ITEM(&tally->tokens, best).footings = 1;
}

TokenTally token_tally_of(Arena *arena, const Slices *rows, const char *separator) {
    TokenTally tally = {.grids = 1};
    Table indexes = {0};
    int32_t stacks[MOST_TOKENS] = {0}; // the cells that are not under one like them
    Indexes above = {0}, here = {0};

    FOR_EACH (const Slice, row, rows) {
        const Indexes spare = above;
        above = here;
        here = spare;
        here.count = 0;

        Slice rest = *row;
        for (Slice cell; row_next_cell(&rest, slice_of(separator), &cell); tally.cells++) {
            const int32_t index = index_of(arena, &tally, &indexes, cell);
            const bool stacked = here.count < above.count && above.items[here.count] == index;
            PUSH(arena, &here, index);
            if (index == NONE) continue;
            ITEM(&tally.tokens, index).count++;
            stacks[index] += !stacked;
        }
    }

    enum { TALLEST_MARKER = 3 };
    for (int32_t i = 0; i < tally.tokens.count; i++)
        tally.tokens.items[i].lone =
            stacks[i] == 1 && tally.tokens.items[i].count <= TALLEST_MARKER;
    mark_footing(&tally, &here);
    SORT(&tally.tokens, by_count);
    return tally;
}

static int32_t find(const TokenTally *tally, Slice token) {
    for (int32_t i = 0; i < tally->tokens.count; i++)
        if (slice_equals(tally->tokens.items[i].token, token)) return i;
    return NONE;
}

void token_tally_add(Arena *arena, TokenTally *sum, const TokenTally *more) {
    FOR_EACH (const TokenCount, added, &more->tokens) {
        const int32_t index = find(sum, added->token);
        if (index != NONE) {
            TokenCount *known = &ITEM(&sum->tokens, index);
            known->count += added->count;
            known->lone += added->lone;
            known->footings += added->footings;
        } else if (sum->tokens.count < MOST_TOKENS) {
            PUSH(arena, &sum->tokens, *added);
            LAST(&sum->tokens).token.bytes = slice_copy(arena, added->token);
        }
    }

    sum->cells += more->cells;
    sum->grids += more->grids;
    SORT(&sum->tokens, by_count);
}

const TokenCount *token_tally_find(const TokenTally *tally, const char *token) {
    const int32_t index = find(tally, slice_of(token));
    return index == NONE ? NULL : &tally->tokens.items[index];
}

// Air is the commonest token, or in a cave the commonest after the rock. Even so it is sure only if
// it is one that people draw air with: the commonest of a tileset's numbers may be anything.
const TokenCount *token_tally_air(const TokenTally *tally) {
    static const char *const BLANKS[] = {" ", ".", "-", "_", "0", "00", "-1", "", "·"};
    static const char *const ROCKS[] = {"#", "X", "x", "W", "1", "█"};

    // Spaces are undercounted, since rows need not end in them. Among many, a dash is a floor.
    const TokenCount *space = token_tally_find(tally, " ");
    if (space && 5 * space->count >= tally->cells && !token_tally_find(tally, ".")) return space;

    FOR_EACH (const TokenCount, token, &tally->tokens) {
        if (names_find(token->token, ROCKS, COUNT_OF(ROCKS)) >= 0) continue;
        const bool is_blank = names_find(token->token, BLANKS, COUNT_OF(BLANKS)) >= 0;
        if (is_blank && 5 * token->count >= tally->cells) return token;
        break;
    }
    return space;
}

bool token_tally_is_marker(const TokenTally *tally, const TokenCount *token) {
    return token && 3 * (int64_t)token->lone >= 2 * (int64_t)tally->grids;
}
