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
    {.key = "unmodelled", .character = '?', .tiles = TILE_UNMODELLED},
};

static uint64_t hash_of(Slice token) {
    return hash_bytes(0, token.bytes, token.length);
}

static int32_t find_exactly(const Legend *legend, Slice token) {
    static_assert((int)NOT_A_TILE == (int)NONE, "what the table lacks is not a tile");
    if (token.length == 1) return legend->by_byte[(uint8_t)token.bytes[0]];
    return table_get(&legend->by_hash, hash_of(token));
}

int32_t legend_find(const Legend *legend, Slice token) {
    const int32_t tiles = find_exactly(legend, token);
    if (tiles != NOT_A_TILE || legend->by_hash.count == 0 || utf8_is_ascii(token)) return tiles;

    // Editors differ in how they spell an accent or an emoji.
    Arena scratch = {0};
    const int32_t respelled = find_exactly(legend, utf8_canonical(&scratch, token));
    arena_free(&scratch);
    return respelled;
}

static void add_spelling(Arena *arena, Legend *legend, Slice spelling, Tiles tiles) {
    if (spelling.length == 1)
        legend->by_byte[(uint8_t)spelling.bytes[0]] = (int16_t)tiles;
    else
        *table_slot(arena, &legend->by_hash, hash_of(spelling)) = tiles;
}

static void add_token(Reader *reader, const Yaml *node, Legend *legend, Slice token, Tiles tiles) {
    Arena *arena = reader->arena;
    const int32_t known = legend_find(legend, token);
    if (known == tiles) return;
    if (known != NOT_A_TILE) {
        Problem *problem =
            reader_fail(reader, node, "%s stands for two kinds of tile", utf8_quote(arena, token));
        if (token.length < node->value.text.length)
            problem->help =
                "text is split into characters; write longer tokens as a list: [10, 11]";
        return;
    }

    PUSH(arena, &legend->entries, (LegendEntry){.token = token, .tiles = tiles});
    add_spelling(arena, legend, token, tiles);
    if (!utf8_is_ascii(token)) add_spelling(arena, legend, utf8_canonical(arena, token), tiles);
}

static bool is_empty_text(const Yaml *node) {
    return node->style != STYLE_PLAIN && node->value.text.length == 0;
}

static void add_selector(Reader *reader, const Yaml *node, const LegendKind *kind, Legend *legend) {
    Selector selector = {.kind = kind->key, .tiles = kind->tiles};
    if (selector_read(reader, node, &selector, &legend->term_count))
        PUSH(reader->arena, &legend->selectors, selector);
}

// A key with nothing after it, as it is when its selectors are commented out. In `solid: #`, YAML
// has taken a tile for a comment.
static bool is_left_blank(const Reader *reader, const Yaml *node) {
    if (node->kind != YAML_SCALAR || node->style != STYLE_PLAIN || node->value.text.length > 0)
        return false;

    const int32_t line = source_position(reader->source, node->range.start).line;
    const Slice text = slice_trim(source_line(reader->source, line));
    return text.length > 0 && text.bytes[text.length - 1] == ':';
}

static void read_kind(Reader *reader, const Yaml *node, const LegendKind *kind, Legend *legend) {
    // `~` is YAML's null too, but here it is more likely water.
    if (node->style == STYLE_PLAIN && reader_says_none(node) && !yaml_is_word(node, "~")) return;
    if (is_left_blank(reader, node)) return;

    if (node->kind == YAML_MAP) {
        add_selector(reader, node, kind, legend);
        return;
    }

    const char *what = text_format(reader->arena, "`%s` in the legend", kind->key);
    Slice text = {0};
    if (node->kind == YAML_LIST) {
        FOR_EACH (const Yaml *const, item, &node->items) {
            // "" is a token too: the cell between two separators.
            const bool blank = (*item)->style == STYLE_QUOTED && is_empty_text(*item);
            if ((*item)->kind == YAML_MAP)
                add_selector(reader, *item, kind, legend);
            else if (blank || reader_text(reader, *item, what, &text))
                add_token(reader, *item, legend, (*item)->value.text, kind->tiles);
        }
        return;
    }

    if (is_empty_text(node) || !reader_text(reader, node, what, &text)) return;
    while (text.length > 0)
        add_token(reader, node, legend, utf8_next_character(&text), kind->tiles);
}

const Legend *legend_read(Reader *reader, const Yaml *node) {
    Legend *legend = NEW(reader->arena, Legend);
    for (int32_t i = 0; i < COUNT_OF(legend->by_byte); i++)
        legend->by_byte[i] = NOT_A_TILE;

    const char *keys[LEGEND_KIND_COUNT];
    for (int32_t i = 0; i < LEGEND_KIND_COUNT; i++) {
        keys[i] = LEGEND_KINDS[i].key;
        const Yaml *value = yaml_get(node, keys[i]);
        if (value) read_kind(reader, value, &LEGEND_KINDS[i], legend);
    }

    if (reader_map(reader, node, "`legend`", keys, LEGEND_KIND_COUNT) && node->items.count == 0) {
        Problem *problem =
            reader_fail(reader, node, "`legend` is empty, and would leave no tiles at all");
        problem->help = "list every tile under it, or remove the key";
    }
    return legend;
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

bool legend_selects(const Legend *legend, Tiles tiles) {
    FOR_EACH (const Selector, selector, &legend->selectors)
        if (selector->tiles == tiles) return true;
    return false;
}

char legend_default_character(Tiles tiles) {
    if (tiles & (TILE_SPAWN | TILE_GOAL)) tiles &= TILE_SPAWN | TILE_GOAL;
    for (int32_t i = 1; i < LEGEND_KIND_COUNT; i++)
        if (tiles & LEGEND_KINDS[i].tiles) return LEGEND_KINDS[i].character;
    return LEGEND_KINDS[0].character;
}
