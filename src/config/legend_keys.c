// Every kind, and every part of a lock or a portal, takes the same values: characters, tokens or
// selectors. A token is one kind, but it may be in several locks, and a portal may lead to it.
#include "config/legend_keys.h"

#include "base/utf8.h"

// What the tokens under one key stand for.
typedef struct {
    const char *key;
    Tiles tiles;
    Ties ties;
} Meaning;

// Why a token cannot have this meaning too, or NULL.
static const char *clash_of(const LegendEntry *known, const Meaning *meaning) {
    if (meaning->tiles == TILE_PORTAL && (known->tiles & TILE_PORTAL) &&
        known->ties.portal != meaning->ties.portal)
        return "is the `from` of two portals";
    if (known->tiles == meaning->tiles) return NULL;

    if (meaning->tiles == TILE_PORTAL_EXIT && (known->tiles & TILE_PORTAL) &&
        meaning->ties.exits == (Portals)1 << known->ties.portal)
        return "is both ends of one portal; give each end a tile of its own";

    const bool bears_exit = meaning->tiles == TILE_PORTAL_EXIT && (known->tiles & EXIT_BEARERS);
    const bool is_two_way = meaning->tiles == TILE_PORTAL && (known->tiles & TILE_PORTAL_EXIT) &&
                            !(known->tiles & TILE_REFILL);
    return bears_exit || is_two_way ? NULL : "stands for two kinds of tile";
}

static void add_token(Reader *reader, const Yaml *node, Legend *legend, Slice token,
                      const Meaning *meaning) {
    const LegendEntry *known = legend_entry(legend, token);
    const char *clash = known ? clash_of(known, meaning) : NULL;
    if (clash) {
        Problem *problem =
            reader_fail(reader, node, "%s %s", utf8_quote(reader->arena, token), clash);
        if (token.length < node->value.text.length)
            problem->help =
                "text is split into characters; write longer tokens as a list: [10, 11]";
        return;
    }

    LegendEntry entry = known ? *known : (LegendEntry){.token = token};
    entry.tiles |= meaning->tiles;
    entry.ties.locks |= meaning->ties.locks;
    entry.ties.exits |= meaning->ties.exits;
    if (meaning->tiles == TILE_PORTAL) entry.ties.portal = meaning->ties.portal;
    legend_put(reader->arena, legend, entry);
}

static bool is_empty_text(const Yaml *node) {
    return node->style != STYLE_PLAIN && node->value.text.length == 0;
}

static void add_selector(Reader *reader, const Yaml *node, const Meaning *meaning, Legend *legend) {
    Selector selector = {.kind = meaning->key, .tiles = meaning->tiles, .ties = meaning->ties};
    if (!selector_read(reader, node, &selector, &legend->term_count)) return;

    PUSH(reader->arena, &legend->selectors, selector);
    legend->kinds |= meaning->tiles;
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

static bool says_nothing(const Reader *reader, const Yaml *node) {
    // `~` is YAML's null too, but here it is more likely water, or a lift.
    if (node->style == STYLE_PLAIN && reader_says_none(node)) return !yaml_is_word(node, "~");
    return is_left_blank(reader, node);
}

static void read_tiles(Reader *reader, const Yaml *map, Meaning meaning, Legend *legend) {
    const Yaml *node = yaml_get(map, meaning.key);
    if (!node || says_nothing(reader, node)) return;

    if (node->kind == YAML_MAP) {
        add_selector(reader, node, &meaning, legend);
        return;
    }

    const char *what = text_format(reader->arena, "`%s` in the legend", meaning.key);
    Slice text = {0};
    if (node->kind == YAML_LIST) {
        FOR_EACH (const Yaml *const, item, &node->items) {
            // "" is a token too: the cell between two separators.
            const bool blank = (*item)->style == STYLE_QUOTED && is_empty_text(*item);
            if ((*item)->kind == YAML_MAP)
                add_selector(reader, *item, &meaning, legend);
            else if (blank || reader_text(reader, *item, what, &text))
                add_token(reader, *item, legend, (*item)->value.text, &meaning);
        }
        return;
    }

    if (is_empty_text(node) || !reader_text(reader, node, what, &text)) return;
    while (text.length > 0)
        add_token(reader, node, legend, utf8_next_character(&text), &meaning);
}

// The items under `locks` or `portals`; none if there are too many.
static YamlNodes items_under(Reader *reader, const Yaml *map, const char *key, int32_t most) {
    const Yaml *node = yaml_get(map, key);
    if (!node || reader_says_none(node) || is_left_blank(reader, node)) return (YamlNodes){0};

    const YamlNodes items = yaml_items(reader->arena, node);
    if (items.count <= most) return items;
    reader_fail(reader, items.items[most], "`%s` is past the limit of %d", key, most);
    return (YamlNodes){0};
}

// Whether a lock or a portal has its two ends, which are the first of its keys.
static bool check_ends(Reader *reader, const Yaml *item, const char *what, const char *const *keys,
                       int32_t count) {
    enum { ENDS = 2 };
    if (!reader_map(reader, item, what, keys, count)) return false;
    if (!reader_require_keys(reader, item, what, keys, ENDS)) return false;

    for (int32_t i = 0; i < ENDS; i++) {
        const Yaml *end = yaml_get(item, keys[i]);
        const bool is_empty = end->kind == YAML_SCALAR
                                  ? is_empty_text(end) || says_nothing(reader, end)
                                  : end->kind == YAML_LIST && end->items.count == 0;
        if (!is_empty) continue;
        reader_fail(reader, end, "the `%s` of %s needs a tile or a selector", keys[i], what);
        return false;
    }
    return true;
}

static void read_locks(Reader *reader, const Yaml *map, Legend *legend) {
    static const char *const KEYS[] = {"key", "door"};
    const YamlNodes items = items_under(reader, map, "locks", MAX_LOCKS);

    for (int32_t i = 0; i < items.count; i++) {
        const Yaml *item = items.items[i];
        if (!check_ends(reader, item, "a lock", KEYS, COUNT_OF(KEYS))) continue;

        const Ties ties = {.locks = (Keys)1 << i};
        read_tiles(reader, item, (Meaning){.key = "key", .tiles = TILE_KEY, .ties = ties}, legend);
        read_tiles(reader, item, (Meaning){.key = "door", .tiles = TILE_DOOR, .ties = ties},
                   legend);
    }
}

static const char *name_of_exit(Arena *arena, const Yaml *to, int32_t index) {
    if (to->kind == YAML_LIST && to->items.count == 1) to = to->items.items[0];
    if (to->kind == YAML_SCALAR) return utf8_quote(arena, to->value.text);
    return text_format(arena, "match for the `to` of the legend's portal %d", index + 1);
}

static void read_portals(Reader *reader, const Yaml *map, Legend *legend) {
    static const char *const KEYS[] = {"from", "to", "press"};
    static const NumberSpec PRESS = {.name = "press", .type = NUMBER_FLAG};
    const YamlNodes items = items_under(reader, map, "portals", MAX_PORTALS);

    FOR_EACH (const Yaml *const, item, &items) {
        if (!check_ends(reader, *item, "a portal", KEYS, COUNT_OF(KEYS))) continue;

        const int32_t index = legend->portals.count;
        double press = 0;
        reader_number(reader, yaml_get(*item, "press"), &PRESS, &press);
        const char *exit = name_of_exit(reader->arena, yaml_get(*item, "to"), index);
        PUSH(reader->arena, &legend->portals, (LegendPortal){.press = press != 0, .exit = exit});

        const Meaning from = {.key = "from", .tiles = TILE_PORTAL, .ties.portal = index};
        const Meaning to = {
            .key = "to", .tiles = TILE_PORTAL_EXIT, .ties.exits = (Portals)1 << index};
        read_tiles(reader, *item, from, legend);
        read_tiles(reader, *item, to, legend);
    }
}

const Legend *legend_keys_read(Reader *reader, const Yaml *node) {
    Legend *legend = legend_make(reader->arena);
    Strings keys = {0};
    for (int32_t i = 0; i < LEGEND_PLAIN_KIND_COUNT; i++) {
        const LegendKind *kind = &LEGEND_KINDS[i];
        PUSH(reader->arena, &keys, kind->key);
        read_tiles(reader, node, (Meaning){.key = kind->key, .tiles = kind->tiles}, legend);
    }

    PUSH(reader->arena, &keys, "locks");
    PUSH(reader->arena, &keys, "portals");
    read_locks(reader, node, legend);
    read_portals(reader, node, legend);

    if (reader_map(reader, node, "`legend`", keys.items, keys.count) && node->items.count == 0) {
        Problem *problem =
            reader_fail(reader, node, "`legend` is empty, and would leave no tiles at all");
        problem->help = "list every tile under it, or remove the key";
    }
    return legend;
}
