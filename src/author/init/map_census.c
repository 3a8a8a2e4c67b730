// Each thing is counted under every selector that a designer might reach for. A tile is described
// once for each patch that uses it, with the number of its cells.
#include "author/init/map_census.h"

#include "author/init/kind_guess.h"
#include "author/init/yaml_text.h"
#include "base/text_key.h"
#include "level/rows/row.h"

typedef struct {
    Arena *arena;
    MapCensus census; // of one map
    bool is_godot, is_csv;
} Counter;

// Some tiles that are alike, or one object.
typedef struct {
    const MapLayer *layer;
    const Traits *traits;
    const Outlines *collision;
    int64_t tiles, objects;
} Sample;

const CensusEntry *map_census_find(const MapCensus *census, const char *selector) {
    const int32_t index = table_get(&census->by_selector, text_key(selector));
    return index == NONE ? NULL : &ITEM(&census->entries, index);
}

static void add_entry(Arena *arena, MapCensus *census, CensusEntry entry) {
    int32_t *index = table_slot(arena, &census->by_selector, text_key(entry.selector));
    if (*index == NONE) {
        *index = census->entries.count;
        entry.selector = slice_copy(arena, slice_of(entry.selector));
        if (entry.layer) entry.layer = slice_copy(arena, slice_of(entry.layer));
        PUSH(arena, &census->entries, entry);
        return;
    }

    CensusEntry *known = &ITEM(&census->entries, *index);
    known->is_doubtful |= entry.is_doubtful;
    known->tiles += entry.tiles;
    known->objects += entry.objects;
    known->levels += entry.levels;
    known->lone += entry.lone;
}

void map_census_add(Arena *arena, MapCensus *sum, const MapCensus *more) {
    FOR_EACH (const CensusEntry, entry, &more->entries)
        add_entry(arena, sum, *entry);

    if (sum->levels == 0) {
        sum->tile_width = more->tile_width;
        sum->tile_height = more->tile_height;
    }
    sum->levels += more->levels;
    sum->spawned += more->spawned;
    sum->tiles += more->tiles;
    sum->bodies += more->bodies;
    sum->foreign += more->foreign;
}

static void count(Counter *counter, const Sample *sample, CensusEntry entry) {
    entry.tiles = sample->tiles;
    entry.objects = sample->objects;
    add_entry(counter->arena, &counter->census, entry);
}

static bool has_text(const char *text) {
    return text && *text;
}

static const char *pair(const Counter *counter, const char *key, const char *value) {
    return text_format(counter->arena, "%s: %s", key, yaml_text_word(counter->arena, value));
}

static void count_trait(Counter *counter, const Sample *sample, const char *keys,
                        const char *name) {
    count(counter, sample,
          (CensusEntry){.selector = text_format(counter->arena, "{%s}", keys),
                        .topic = TOPIC_TRAIT,
                        .guess = kind_guess_of(name)});
}

// NULL if it has none that can be shown. A CSV layer's own name is that of one level's file.
static const char *layer_name(const Counter *counter, const MapLayer *layer) {
    if (layer->foreign) return NULL;
    if (counter->is_csv && layer->parents.count > 0) return layer->parents.items[0];
    return has_text(layer->name) ? layer->name : NULL;
}

// Only Godot says what a shape is for. Elsewhere a coin or a ladder may have one too.
static bool may_be_hit_box(const Counter *counter, const Sample *sample, const char *layer) {
    if (counter->is_godot) return false;
    if (sample->objects > 0 || !layer || kind_guess_is_no_floor(layer)) return true;

    FOR_EACH (const char *const, name, &sample->traits->classes)
        if (kind_guess_is_no_floor(*name)) return true;
    return false;
}

static void count_shapes(Counter *counter, const Sample *sample, bool one_way) {
    bool has_any = false;
    FOR_EACH (const Outline, outline, sample->collision)
        has_any |= outline->one_way == one_way;
    if (!has_any) return;

    Arena *arena = counter->arena;
    const char *layer = layer_name(counter, sample->layer);
    const char *sort = one_way ? "collision: one_way" : "collision: solid";
    CensusEntry entry = {.selector = text_format(arena, "{%s}", sort),
                         .topic = TOPIC_COLLISION,
                         .guess = one_way ? TILE_ONE_WAY : TILE_SOLID,
                         .is_doubtful = may_be_hit_box(counter, sample, layer)};
    count(counter, sample, entry);
    if (!layer || counter->is_godot) return;

    entry.topic = TOPIC_LAYER_COLLISION;
    entry.layer = text_format(arena, "{%s}", pair(counter, "layer", layer));
    entry.selector = text_format(arena, "{%s, %s}", pair(counter, "layer", layer), sort);
    count(counter, sample, entry);
}

static void count_in_layer(Counter *counter, const Sample *sample, const char *name) {
    Arena *arena = counter->arena;
    const Traits *traits = sample->traits;
    const char *layer = pair(counter, "layer", name);
    const char *selector = text_format(arena, "{%s}", layer);
    count(counter, sample,
          (CensusEntry){.selector = selector, .topic = TOPIC_LAYER, .guess = kind_guess_of(name)});
    if (traits->foreign || sample->objects > 0) return;

    if (traits->value != 0) {
        const bool is_named = has_text(traits->value_name);
        const char *value = is_named ? pair(counter, "value", traits->value_name)
                                     : text_format(arena, "value: %d", traits->value);
        count_trait(counter, sample, text_format(arena, "%s, %s", layer, value),
                    is_named ? traits->value_name : "");
        return;
    }
    if (traits->id_kind == TILE_ID_NONE) return;

    Buffer tile = {.arena = arena};
    buffer_printf(&tile, "{%s, ", layer);
    if (has_text(traits->tileset))
        buffer_printf(&tile, "%s, ", pair(counter, "tileset", traits->tileset));
    if (traits->id_kind == TILE_ID_ATLAS)
        buffer_printf(&tile, "tile: '%d,%d'}", traits->atlas.column, traits->atlas.row);
    else
        buffer_printf(&tile, "tile: %lld}", (long long)traits->id);

    // One layer often holds both the spawn and the goal.
    const Tiles guess = kind_guess_of(name) & TILE_SPAWN;
    count(counter, sample,
          (CensusEntry){.selector = buffer_text(&tile),
                        .topic = TOPIC_TILE,
                        .guess = guess,
                        .layer = selector,
                        .is_doubtful = !guess && kind_guess_is_no_floor(name)});
}

// A property that is off says nothing, and neither does an object's speed or a line of dialogue.
static void count_property(Counter *counter, const Sample *sample, const Property *property) {
    enum { LONGEST_VALUE = 24 };
    if (!has_text(property->name) || !has_text(property->value)) return;

    const Slice value = slice_of(property->value);
    double number = 0;
    const bool is_number = slice_to_real(value, &number);
    const bool is_true = slice_is_caseless(value, "true");
    if (slice_is_caseless(value, "false") || value.length > LONGEST_VALUE) return;
    if (is_number && (number == 0 || sample->objects > 0)) return;

    Arena *arena = counter->arena;
    const char *keys =
        text_format(arena, "property: {%s: %s}", yaml_text_word(arena, property->name),
                    is_number ? property->value : yaml_text_word(arena, property->value));
    count_trait(counter, sample, keys, is_true || is_number ? property->name : property->value);
}

// Editors number the copies of a thing, as in `Coin2`.
static void count_name(Counter *counter, const Sample *sample) {
    const char *name = sample->traits->name;
    const Slice stem = row_drop_trailing(slice_of(name), "0123456789");
    const bool is_numbered = stem.length > 0 && name[stem.length] && !strpbrk(name, "*?[{\\");
    if (is_numbered)
        name = text_format(counter->arena, "%s[0-9]*", slice_copy(counter->arena, stem));
    count_trait(counter, sample, pair(counter, "name", name), name);
}

// A node's class and most of its properties are the engine's, and say little of the game.
static void count_godot_node(Counter *counter, const Sample *sample) {
    const Traits *traits = sample->traits;
    if (has_text(traits->scene)) {
        const char *file = strrchr(traits->scene, '/');
        count_trait(counter, sample, pair(counter, "scene", traits->scene),
                    file ? file : traits->scene);
    } else if (has_text(traits->name)) {
        count_name(counter, sample);
    }
}

static void count_traits(Counter *counter, const Sample *sample) {
    const Traits *traits = sample->traits;
    FOR_EACH (const char *const, group, &traits->groups)
        if (has_text(*group)) count_trait(counter, sample, pair(counter, "group", *group), *group);
    if (counter->is_godot && sample->objects > 0) {
        count_godot_node(counter, sample);
        return;
    }

    bool is_named_otherwise = has_text(traits->name);
    FOR_EACH (const char *const, name, &traits->classes) {
        if (!has_text(*name)) continue;
        count_trait(counter, sample, pair(counter, "class", *name), *name);
        if (is_named_otherwise && strcmp(*name, traits->name) == 0) is_named_otherwise = false;
    }
    if (is_named_otherwise) count_name(counter, sample);

    FOR_EACH (const Property, property, &traits->properties)
        count_property(counter, sample, property);
}

static void count_sample(Counter *counter, const Sample *sample) {
    const char *layer = layer_name(counter, sample->layer);
    if (layer && !(counter->is_godot && sample->objects > 0))
        count_in_layer(counter, sample, layer);

    count_shapes(counter, sample, false);
    count_shapes(counter, sample, true);
    if (sample->traits->foreign || sample->layer->foreign)
        counter->census.foreign += sample->tiles + sample->objects;
    else
        count_traits(counter, sample);
}

static void count_patch(Counter *counter, const Patch *patch) {
    Arena scratch = {0};
    Table slots = {0};
    Indexes used = {0}, cells = {0}; // the entries of the palette, and how many cells each has
    for (int64_t i = 0; i < (int64_t)patch->width * patch->height; i++) {
        if (patch->cells[i] == 0) continue;
        int32_t *slot = table_slot(&scratch, &slots, (uint64_t)patch->cells[i]);
        if (*slot == NONE) {
            *slot = used.count;
            PUSH(&scratch, &used, patch->cells[i] - 1);
            PUSH(&scratch, &cells, 0);
        }
        ITEM(&cells, *slot)++;
    }

    for (int32_t i = 0; i < used.count; i++) {
        const MapTile *tile = &ITEM(patch->palette, used.items[i]);
        const Sample sample = {.layer = patch->layer,
                               .traits = &tile->traits,
                               .collision = &tile->collision,
                               .tiles = ITEM(&cells, i)};
        counter->census.tiles += sample.tiles;
        count_sample(counter, &sample);
    }
    arena_free(&scratch);
}

// In Godot, a node with no shape, scene or group is scenery, unless its name says otherwise.
static bool is_scenery(const MapObject *object) {
    const Traits *traits = &object->traits;
    if (object->shape.count > 0 || traits->scene || traits->groups.count > 0) return false;
    if (names_find(slice_of("Marker2D"), traits->classes.items, traits->classes.count) >= 0)
        return false;
    return !traits->name || !(kind_guess_of(traits->name) & (TILE_SPAWN | TILE_GOAL));
}

static void count_object(Counter *counter, const MapObject *object) {
    if (object->unlisted || (counter->is_godot && is_scenery(object))) return;

    // The shapes of a player or an enemy are no terrain, but a platform may be such a body too.
    const Outlines none = {0};
    const bool is_actor =
        object->mask && (object->collision.count == 0 || !object->collision.items[0].one_way);
    const Sample sample = {.layer = object->layer,
                           .traits = &object->traits,
                           .collision = is_actor ? &none : &object->collision,
                           .objects = 1};
    counter->census.bodies += sample.collision->count > 0;
    count_sample(counter, &sample);
}

void map_census_take(Arena *arena, MapCensus *census, const Map *map, const char *editor) {
    Arena scratch = {0};
    Counter counter = {
        .arena = &scratch,
        .census = {.levels = 1, .tile_width = map->tile_width, .tile_height = map->tile_height},
        .is_godot = strcmp(editor, "Godot") == 0,
        .is_csv = strcmp(editor, "CSV") == 0};

    FOR_EACH (const Patch, patch, &map->patches)
        count_patch(&counter, patch);
    FOR_EACH (const MapObject, object, &map->objects)
        count_object(&counter, object);

    FOR_EACH (CensusEntry, entry, &counter.census.entries) {
        entry->levels = 1;
        entry->lone = entry->tiles + entry->objects == 1;
        if (entry->guess == TILE_SPAWN) counter.census.spawned = 1;
    }
    map_census_add(arena, census, &counter.census);
    arena_free(&scratch);
}
