// Each selector stands under the kind that its name suggests, so that to take away a `#` is all it
// needs. Those that suggest none stand under `empty`, which is what they are until they are moved.
#include "author/init/map_legend.h"

#include "base/number.h"
#include "base/text_key.h"
#include "base/utf8.h"
#include "config/legend.h"

enum {
    MOST_TILES = 8,   // a layer with more different tiles is only listed whole
    MOST_TRAITS = 60, // under one kind
};

typedef struct {
    Arena *arena;
    const MapCensus *census;
    Table tiles_by_layer;       // how many different tiles each has
    Tiles split_shapes;         // the kinds whose shapes are listed layer by layer
    const CensusEntry *terrain; // the largest layer, if nothing else seems solid; or NULL
    Buffer text;
} Lister;

typedef VEC(CensusEntry) Entries;

static int32_t different_tiles(const Lister *lister, const char *layer) {
    return max_int(table_get(&lister->tiles_by_layer, text_key(layer)), 0);
}

static int64_t tiles_of(const MapCensus *census, const char *selector) {
    const CensusEntry *entry = map_census_find(census, selector);
    return entry ? entry->tiles : 0;
}

// Where most tiles of a layer have no shape, the game must take whole tiles for solid.
static bool are_sure_shapes(const MapCensus *census, const CensusEntry *entry) {
    if (entry->is_doubtful) return false;
    if (!entry->layer || entry->guess == TILE_ONE_WAY) return true;

    int64_t shaped = 0;
    FOR_EACH (const CensusEntry, other, &census->entries)
        if (other->topic == TOPIC_LAYER_COLLISION && strcmp(other->layer, entry->layer) == 0)
            shaped += other->tiles;
    return 2 * shaped >= tiles_of(census, entry->layer);
}

static const CensusEntry *find_terrain(const MapCensus *census) {
    const CensusEntry *largest = NULL;
    FOR_EACH (const CensusEntry, entry, &census->entries) {
        if (entry->guess == TILE_SOLID) return NULL;
        if (entry->topic == TOPIC_LAYER && entry->tiles > (largest ? largest->tiles : 0))
            largest = entry;
    }
    return largest;
}

static Tiles kind_of(const Lister *lister, const CensusEntry *entry) {
    if (entry == lister->terrain) return TILE_SOLID;

    // A layer of many `Spawns` is where everything starts, and not just the player.
    const bool is_crowd = entry->topic == TOPIC_LAYER && entry->lone == 0;
    return entry->guess == TILE_SPAWN && is_crowd ? TILE_EMPTY : entry->guess;
}

static void prepare(Lister *lister) {
    lister->terrain = find_terrain(lister->census);
    FOR_EACH (const CensusEntry, entry, &lister->census->entries) {
        if (entry->topic == TOPIC_LAYER_COLLISION && !are_sure_shapes(lister->census, entry))
            lister->split_shapes |= entry->guess;
        if (entry->topic != TOPIC_TILE) continue;

        int32_t *count = table_slot(lister->arena, &lister->tiles_by_layer, text_key(entry->layer));
        *count = max_int(*count, 0) + 1;
    }
}

static bool is_listed(const Lister *lister, const CensusEntry *entry) {
    switch (entry->topic) {
    case TOPIC_COLLISION: return !(lister->split_shapes & entry->guess);
    case TOPIC_LAYER_COLLISION: return lister->split_shapes & entry->guess;
    case TOPIC_TILE: {
        const int32_t count = different_tiles(lister, entry->layer);
        const bool is_aside = entry->is_doubtful &&
                              2 * tiles_of(lister->census, entry->layer) < lister->census->tiles;
        return count > 1 && count <= MOST_TILES && !is_aside;
    }
    default: return true;
    }
}

static int by_topic_and_count(const void *left, const void *right) {
    const CensusEntry *a = left, *b = right;
    if (a->topic != b->topic) return compare_int(a->topic, b->topic);
    if (a->topic == TOPIC_TILE && strcmp(a->layer, b->layer) != 0)
        return strcmp(a->layer, b->layer);

    const int order = compare_int(b->tiles + b->objects, a->tiles + a->objects);
    return order != 0 ? order : strcmp(a->selector, b->selector);
}

static const char *counts_of(const Lister *lister, const CensusEntry *entry) {
    Buffer text = {.arena = lister->arena};
    if (entry->tiles > 0)
        buffer_printf(&text, "%lld tile%s", (long long)entry->tiles, plural(entry->tiles));
    if (entry->topic == TOPIC_LAYER && different_tiles(lister, entry->selector) > MOST_TILES)
        buffer_printf(&text, " of %d sorts", different_tiles(lister, entry->selector));
    if (entry->objects > 0)
        buffer_printf(&text, "%s%lld object%s", entry->tiles > 0 ? " and " : "",
                      (long long)entry->objects, plural(entry->objects));

    const int32_t levels = lister->census->levels;
    if (levels > 1 && entry->lone == levels)
        buffer_puts(&text, ", one in each level");
    else if (entry->levels < levels)
        buffer_printf(&text, ", in %d of %d levels", entry->levels, levels);
    return buffer_text(&text);
}

// Returns whether it is in force.
static bool write_entry(Lister *lister, const CensusEntry *entry) {
    enum { COLUMN = 44 };
    const bool is_sure =
        entry->topic <= TOPIC_LAYER_COLLISION && are_sure_shapes(lister->census, entry);
    const char *line = text_format(lister->arena, "%s- %s", is_sure ? "" : "# ", entry->selector);

    buffer_printf(&lister->text, "  %s", line);
    buffer_repeat(&lister->text, ' ', max_int(COLUMN - utf8_width(slice_of(line)), 2));
    buffer_printf(&lister->text, "# %s\n", counts_of(lister, entry));
    return is_sure;
}

static void write_kind(Lister *lister, const LegendKind *kind, MapLegend *legend) {
    if (kind->tiles == TILE_SPRING)
        buffer_puts(&lister->text, "# These need `spring_speed` under `physics`:\n");
    if (kind->tiles == TILE_MOVING)
        buffer_puts(&lister->text, "# Wherever a lift or a crumbling floor may be:\n");
    if (kind->tiles == TILE_UNMODELLED)
        buffer_puts(&lister->text, "# Water, ropes, and whatever else moves the player:\n");
    if (kind->tiles == TILE_EMPTY)
        buffer_puts(
            &lister->text,
            "# Whatever nothing selects is air. Move any of these that is not to its kind:\n");
    buffer_printf(&lister->text, "%s:\n", kind->key);

    Entries entries = {0};
    FOR_EACH (const CensusEntry, entry, &lister->census->entries)
        if (kind_of(lister, entry) == kind->tiles && is_listed(lister, entry))
            PUSH(lister->arena, &entries, *entry);
    SORT(&entries, by_topic_and_count);

    int32_t traits = 0;
    FOR_EACH (const CensusEntry, entry, &entries) {
        if (entry->topic >= TOPIC_TRAIT && ++traits > MOST_TRAITS) continue;
        legend->suggested |= kind->tiles;
        if (write_entry(lister, entry)) legend->filled |= kind->tiles;
    }
    if (traits > MOST_TRAITS)
        buffer_printf(&lister->text, "  # and %d more\n", traits - MOST_TRAITS);
}

MapLegend map_legend_make(Arena *arena, const MapCensus *census) {
    Lister lister = {.arena = arena, .census = census, .text = {.arena = arena}};
    prepare(&lister);

    // `empty` is the first kind, and its list the longest, so it goes last.
    MapLegend legend = {0};
    for (int32_t i = 1; i <= LEGEND_PLAIN_KIND_COUNT; i++)
        write_kind(&lister, &LEGEND_KINDS[i % LEGEND_PLAIN_KIND_COUNT], &legend);

    if (census->foreign > 0)
        buffer_printf(&lister.text,
                      "# Files outside this folder describe %lld tiles and objects, whose classes "
                      "and properties are not shown.\n",
                      (long long)census->foreign);
    legend.entries = buffer_text(&lister.text);
    return legend;
}
