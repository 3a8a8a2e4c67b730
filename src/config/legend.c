#include "config/legend.h"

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
    if (token.length == 1) return legend->by_byte[(uint8_t)token.bytes[0]];
    return table_get(&legend->by_hash, hash_of(token));
}

int32_t legend_find(const Legend *legend, Slice token) {
    const int32_t tiles = find_exactly(legend, token);
    if (tiles != NOT_A_TILE || legend->by_hash.count == 0 || utf8_is_ascii(token)) return tiles;
    Arena scratch = {0};
    const int32_t respelled = find_exactly(legend, utf8_canonical(&scratch, token));
    arena_free(&scratch);
    return respelled;
}

static void add_token(Reader *reader, const Yaml *node, Legend *legend, Slice token, Tiles tiles) {
    const int32_t known = legend_find(legend, token);
    if (known != NOT_A_TILE && known != tiles)
        reader_fail(reader, node, "%s stands for two kinds of tile",
                    utf8_quote(reader->arena, token))
            ->help = token.length < node->value.text.length
                         ? "text is split into characters; write longer tokens as a list: [10, 11]"
                         : NULL;
    if (known != NOT_A_TILE) return;
    PUSH(reader->arena, &legend->entries, (LegendEntry){token, tiles});
    const Slice spellings[] = {token,
                               utf8_is_ascii(token) ? token : utf8_canonical(reader->arena, token)};
    for (int32_t i = 0; i < COUNT_OF(spellings); i++) {
        if (spellings[i].length == 1)
            legend->by_byte[(uint8_t)spellings[i].bytes[0]] = (int16_t)tiles;
        else
            *table_slot(reader->arena, &legend->by_hash, hash_of(spellings[i])) = tiles;
    }
}

static void read_kind(Reader *reader, const Yaml *node, const LegendKind *kind, Legend *legend) {
    const char *what = text_format(reader->arena, "`%s` in the legend", kind->key);
    Slice text = {0};
    // `~` is YAML's null too, but here it is more likely water.
    if (node->style == STYLE_PLAIN && reader_says_none(node) && !yaml_is_word(node, "~")) return;
    if (node->kind == YAML_LIST) {
        FOR_EACH (const Yaml *const, item, &node->items) {
            const bool blank = (*item)->style == STYLE_QUOTED && (*item)->value.text.length == 0;
            if (blank || reader_text(reader, *item, what, &text))
                add_token(reader, *item, legend, (*item)->value.text, kind->tiles);
        }
    } else if (node->style == STYLE_PLAIN || node->value.text.length > 0) {
        if (!reader_text(reader, node, what, &text)) return;
        while (text.length > 0)
            add_token(reader, node, legend, utf8_next_character(&text), kind->tiles);
    }
}

const Legend *legend_read(Reader *reader, const Yaml *node) {
    Legend *legend = NEW(reader->arena, Legend);
    for (int32_t i = 0; i < COUNT_OF(legend->by_byte); i++)
        legend->by_byte[i] = NOT_A_TILE;
    const char *keys[LEGEND_KIND_COUNT];
    for (int32_t i = 0; i < LEGEND_KIND_COUNT; i++) {
        const Yaml *value = yaml_get(node, keys[i] = LEGEND_KINDS[i].key);
        if (value) read_kind(reader, value, &LEGEND_KINDS[i], legend);
    }
    if (reader_map(reader, node, "`legend`", keys, LEGEND_KIND_COUNT) && node->items.count == 0)
        reader_fail(reader, node, "`legend` is empty, and would leave no tiles at all")->help =
            "list every tile under it, or remove the key";
    return legend;
}

Slice legend_token(const Legend *legend, Tiles tiles) {
    FOR_EACH (const LegendEntry, entry, &legend->entries)
        if (entry->tiles == tiles) return entry->token;
    return slice_of("");
}

char legend_default_character(Tiles tiles) {
    if (tiles & (TILE_SPAWN | TILE_GOAL)) tiles &= TILE_SPAWN | TILE_GOAL;
    for (int32_t i = 1; i < LEGEND_KIND_COUNT; i++)
        if (tiles & LEGEND_KINDS[i].tiles) return LEGEND_KINDS[i].character;
    return LEGEND_KINDS[0].character;
}
