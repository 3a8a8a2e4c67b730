// A character means what it does in hoplint only if the levels use them all as hoplint does. In any
// other game `-` may be the sky and `G` a gem, so there only the air and `#` are filled in.
#include "author/init/token_legend.h"

#include "author/init/yaml_text.h"

typedef struct {
    Arena *arena;
    const Legend *usual;
    const TokenTally *tally;
    const TokenCount *air; // may be NULL
    bool has_separator;
    bool is_usual;
} Guess;

static bool uses_usual_legend(const Guess *guess) {
    const TokenTally *tally = guess->tally;
    if (tally->grids == 0) return true;
    if (guess->has_separator || !guess->air) return false;
    if (legend_find(guess->usual, guess->air->token) != TILE_EMPTY) return false;

    FOR_EACH (const TokenCount, token, &tally->tokens)
        if (legend_find(guess->usual, token->token) == NOT_A_TILE) return false;
    return token_tally_is_marker(tally, token_tally_find(tally, "P")) &&
           token_tally_is_marker(tally, token_tally_find(tally, "G"));
}

static int32_t sure_kind(const Guess *guess, const TokenCount *token) {
    if (guess->is_usual) return legend_find(guess->usual, token->token);
    if (token == guess->air || slice_is(token->token, " ")) return TILE_EMPTY;

    // A `#` that is never the ground may be a crate, a ladder or a gate.
    const bool is_common = 20 * token->count >= guess->tally->cells;
    if (slice_is(token->token, "#") && (token->footings > 0 || is_common)) return TILE_SOLID;
    return NOT_A_TILE;
}

// NULL where the kind's key says enough.
static const char *meaning_of(Tiles kind) {
    switch (kind) {
    case TILE_EMPTY: return "air, and decoration";
    case TILE_ONE_WAY: return "floors that can be jumped up through";
    case TILE_HAZARD: return "kills on touch";
    case TILE_ENCOUNTER: return "enemies and events, for pacing";
    case TILE_SPRING: return "needs `spring_speed` under `physics`";
    case TILE_MOVING: return "wherever a lift or a crumbling floor may be";
    case TILE_UNMODELLED: return "water, ropes, and whatever else moves the player";
    default: return NULL;
    }
}

// The usual legend is given whole, since tomorrow's level may use the rest of it.
static Slices tokens_of_kind(const Guess *guess, Tiles kind) {
    Slices tokens = {0};
    if (guess->is_usual) {
        FOR_EACH (const LegendEntry, entry, &guess->usual->entries)
            if (entry->tiles == kind) PUSH(guess->arena, &tokens, entry->token);
        return tokens;
    }

    FOR_EACH (const TokenCount, token, &guess->tally->tokens)
        if (sure_kind(guess, token) == kind) PUSH(guess->arena, &tokens, token->token);
    return tokens;
}

static const char *value_of(const Guess *guess, const Slices *tokens) {
    Buffer value = {.arena = guess->arena};
    if (!guess->has_separator) {
        FOR_EACH (const Slice, token, tokens)
            buffer_add(&value, *token);
        return yaml_text_quote(guess->arena, buffer_slice(&value));
    }

    FOR_EACH (const Slice, token, tokens) {
        if (value.length > 0) buffer_puts(&value, ", ");
        if (slice_to_real(*token, &(double){0}))
            buffer_add(&value, *token);
        else
            buffer_puts(&value, yaml_text_quote(guess->arena, *token));
    }
    return text_format(guess->arena, "[%s]", buffer_text(&value));
}

static void write_kind(Buffer *text, const Guess *guess, const LegendKind *kind) {
    const Slices tokens = tokens_of_kind(guess, kind->tiles);
    const char *line = text_format(guess->arena, "%s: %s", kind->key, value_of(guess, &tokens));
    const char *meaning = meaning_of(kind->tiles);
    if (meaning)
        buffer_printf(text, "%-18s # %s\n", line, meaning);
    else
        buffer_printf(text, "%s\n", line);
}

static const char *hint_for(const Guess *guess, const TokenCount *token) {
    const TokenTally *tally = guess->tally;
    if (2 * token->footings > tally->grids) return ", most of the last row: solid?";
    if (!guess->air && token == tally->tokens.items) return ", the most of all: empty?";
    return token_tally_is_marker(tally, token) ? ", once a level: the spawn or the goal?" : "";
}

TokenLegend token_legend_make(Arena *arena, const Legend *usual, const TokenTally *tally,
                              bool has_separator) {
    Guess guess = {.arena = arena,
                   .usual = usual,
                   .tally = tally,
                   .air = token_tally_air(tally),
                   .has_separator = has_separator};
    guess.is_usual = uses_usual_legend(&guess);

    Buffer text = {.arena = arena};
    for (int32_t i = 0; i < LEGEND_PLAIN_KIND_COUNT; i++)
        write_kind(&text, &guess, &LEGEND_KINDS[i]);

    TokenLegend legend = {.is_usual = guess.is_usual};
    int32_t markers = 0;
    FOR_EACH (const TokenCount, token, &tally->tokens) {
        markers += token_tally_is_marker(tally, token);
        if (sure_kind(&guess, token) != NOT_A_TILE) continue;

        if (legend.unplaced++ == 0)
            buffer_puts(&text,
                        "# Found in the levels, and not placed yet. Add each to its kind:\n");
        buffer_printf(&text, "#   %s  %lld time%s%s\n", yaml_text_quote(arena, token->token),
                      (long long)token->count, plural(token->count), hint_for(&guess, token));
    }

    legend.entries = buffer_text(&text);
    legend.lacks_spawn = tally->grids > 0 && markers == 0;
    legend.lacks_goal = tally->grids > 0 && markers < 2;
    return legend;
}
