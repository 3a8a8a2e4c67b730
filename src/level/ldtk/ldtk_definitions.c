// Only what has a name, a tag or data is stored. Any other value or tile is just its number.
#include "level/ldtk/ldtk_definitions.h"

#include "level/ldtk/ldtk_properties.h"

static int32_t uid_of(LdtkJson json, const JsonNode *definition) {
    return ldtk_json_integer_or(json, definition, "uid", LDTK_ANY_NUMBER, NONE);
}

// The traits under a key, which start as `initial`. Valid until the next call.
static Traits *traits_under(Arena *arena, LdtkDefinitions *definitions, Table *table, uint64_t key,
                            Traits initial) {
    int32_t *slot = table_slot(arena, table, key);
    if (*slot == NONE) {
        *slot = definitions->traits.count;
        PUSH(arena, &definitions->traits, initial);
    }
    return &ITEM(&definitions->traits, *slot);
}

static void read_values(LdtkJson json, const JsonNode *layer, LdtkDefinitions *definitions) {
    Arena *arena = json.files->arena;
    Strings group_names = {0};
    Table group_by_uid = {0};
    JsonCursor groups = ldtk_json_items(json, layer, "intGridValuesGroups");
    for (JsonNode group; json_tree_next(&groups, &group);) {
        const char *name = ldtk_json_text(json, &group, "identifier");
        if (!name) continue;
        *table_slot(arena, &group_by_uid, pair_key(uid_of(json, &group), 0)) = group_names.count;
        PUSH(arena, &group_names, name);
    }

    const int32_t uid = uid_of(json, layer);
    JsonCursor values = ldtk_json_items(json, layer, "intGridValues");
    for (JsonNode item; json_tree_next(&values, &item);) {
        // Old projects number their values by position, from 1.
        Traits traits = {
            .value = ldtk_json_integer_or(json, &item, "value", LDTK_NOT_NEGATIVE, values.index),
            .value_name = ldtk_json_text(json, &item, "identifier"),
        };

        const int32_t group_uid = ldtk_json_integer_or(json, &item, "groupUid", LDTK_ANY_NUMBER, 0);
        const int32_t group = table_get(&group_by_uid, pair_key(group_uid, 0));
        if (group != NONE) PUSH(arena, &traits.groups, ITEM(&group_names, group));

        traits_under(arena, definitions, &definitions->values, pair_key(uid, traits.value), traits);
    }
}

static Traits *tile_traits(Arena *arena, LdtkDefinitions *definitions, int32_t tileset,
                           int32_t id) {
    return traits_under(arena, definitions, &definitions->tiles, pair_key(tileset, id),
                        ldtk_definitions_tile(definitions, tileset, id));
}

static void read_tag(LdtkJson json, const JsonNode *tag, int32_t tileset,
                     LdtkDefinitions *definitions) {
    Arena *arena = json.files->arena;
    const char *name = ldtk_json_text(json, tag, "enumValueId");
    if (!name) return;

    JsonCursor ids = ldtk_json_items(json, tag, "tileIds");
    for (JsonNode item; json_tree_next(&ids, &item);) {
        int64_t id = 0;
        if (!json_tree_integer(&item, &id) || id != (int32_t)id) {
            ldtk_json_fail(json, &item, "a tile's id must be a whole number");
            return;
        }

        Traits *traits = tile_traits(arena, definitions, tileset, (int32_t)id);
        PUSH(arena, &traits->classes, name);
    }
}

static void read_tileset(LdtkJson json, const JsonNode *tileset, LdtkDefinitions *definitions) {
    Arena *arena = json.files->arena;
    const int32_t uid = uid_of(json, tileset);
    const Traits shared = {.tileset = ldtk_json_text(json, tileset, "identifier")};
    traits_under(arena, definitions, &definitions->tilesets, pair_key(uid, 0), shared);

    JsonCursor tags = ldtk_json_items(json, tileset, "enumTags");
    for (JsonNode tag; json_tree_next(&tags, &tag);)
        read_tag(json, &tag, uid, definitions);

    JsonCursor entries = ldtk_json_items(json, tileset, "customData");
    for (JsonNode entry; json_tree_next(&entries, &entry);) {
        const int32_t id = ldtk_json_integer(json, &entry, "tileId", LDTK_ANY_NUMBER);
        const char *data = ldtk_json_text(json, &entry, "data");
        if (!data) continue;

        Traits *traits = tile_traits(arena, definitions, uid, id);
        ldtk_properties_add_custom_data(arena, &traits->properties, slice_of(data));
    }
}

static void read_entity(LdtkJson json, const JsonNode *entity, LdtkDefinitions *definitions) {
    Arena *arena = json.files->arena;
    const LdtkEntityBox box = {
        .width = ldtk_json_real_or(json, entity, "width", 0),
        .height = ldtk_json_real_or(json, entity, "height", 0),
        .pivot = {.x = ldtk_json_real_or(json, entity, "pivotX", 0),
                  .y = ldtk_json_real_or(json, entity, "pivotY", 0)},
    };

    const uint64_t key = pair_key(uid_of(json, entity), 0);
    *table_slot(arena, &definitions->entities, key) = definitions->boxes.count;
    PUSH(arena, &definitions->boxes, box);
}

LdtkDefinitions ldtk_definitions_read(LdtkJson json, const JsonNode *project) {
    LdtkDefinitions definitions = {.foreign = json.file->foreign};
    const JsonNode *all = ldtk_json_get(project, "defs");

    JsonCursor layers = ldtk_json_items(json, all, "layers");
    for (JsonNode layer; json_tree_next(&layers, &layer);)
        read_values(json, &layer, &definitions);

    JsonCursor tilesets = ldtk_json_items(json, all, "tilesets");
    for (JsonNode tileset; json_tree_next(&tilesets, &tileset);)
        read_tileset(json, &tileset, &definitions);

    JsonCursor entities = ldtk_json_items(json, all, "entities");
    for (JsonNode entity; json_tree_next(&entities, &entity);)
        read_entity(json, &entity, &definitions);
    return definitions;
}

Traits ldtk_definitions_value(const LdtkDefinitions *definitions, int32_t layer, int32_t value) {
    const int32_t index = table_get(&definitions->values, pair_key(layer, value));
    Traits traits = {.value = value};
    if (index != NONE) traits = ITEM(&definitions->traits, index);

    traits.foreign = definitions->foreign;
    return traits;
}

Traits ldtk_definitions_tile(const LdtkDefinitions *definitions, int32_t tileset, int32_t id) {
    int32_t index = table_get(&definitions->tiles, pair_key(tileset, id));
    if (index == NONE) index = table_get(&definitions->tilesets, pair_key(tileset, 0));

    Traits traits = {0};
    if (index != NONE) traits = ITEM(&definitions->traits, index);
    traits.id_kind = TILE_ID_NUMBER;
    traits.id = id;
    traits.foreign = definitions->foreign;
    return traits;
}

const LdtkEntityBox *ldtk_definitions_entity(const LdtkDefinitions *definitions, int32_t uid) {
    const int32_t index = table_get(&definitions->entities, pair_key(uid, 0));
    if (index == NONE) return NULL;
    return &ITEM(&definitions->boxes, index);
}
